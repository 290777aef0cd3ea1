/** A whole program, with `turn` on line 4. */
export function program(turn: string, { top = '', init = '', name = "'Test'" } = {}) {
  return `function getClientName() { return ${name}; } ${top}\nfunction initGame() { ${init} }\nfunction playTurn() {\n${turn}\n}`;
}
