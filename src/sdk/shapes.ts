export * from '../drawing/shapes.js';
