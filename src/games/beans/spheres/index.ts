export type { PublicEvent, PublicMessage } from './messages.js';
export { Action, type Order } from './orders.js';
export { type CubeName, Simulation } from './simulation.js';
