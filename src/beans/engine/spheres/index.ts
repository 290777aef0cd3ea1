export { Action, type Order } from './orders.js';
export { Simulation } from './simulation.js';
