import { testMazes } from './promises.js';

testMazes(10);
