# What the author of a Beans program reads about it. Names of functions and words of JavaScript stay as they are.

## The callers of an error

frame = in { $name }, line { $line }
frame-file = outside any function, line { $line }

## The console

console-not-shown = (a value that cannot be shown)
console-time = { $label }: the clock stands still in Beans, where work is counted in steps

## Habits from other contests

habit-input = There is no input to read with { $name }: ask about the world inside playTurn(), with calls such as getPos() and getCubeAtPos(x, y, z).
habit-print = There is no { $name } here: give orders with calls such as move(x, y, z, n), and write to your log with console.log().
habit-process = There is no { $name } here, since this is not Node: read the world with calls such as getPos(), write with console.log(), and end a turn by returning from playTurn().
habit-import = A program cannot use { $name }: send one file that holds all your code. The game’s calls are there already.
habit-node-modules = A program cannot use require, and has no files or input to read: send one file, and ask about the world with calls such as getPos().
habit-files = There is no { $name } here, since a program has no files: put your data in the program. Variables outside functions last the whole match.
habit-timers = There is no { $name } here, since a program cannot wait: return from playTurn(), which runs again on the next turn, and count turns with getTurn().
habit-clock = There is no { $name } here, and the clock stands still: limit a search by counting its rounds.
habit-network = There is no { $name } here, since a program has no network: put your data in the program. Spheres talk with send() and listenPrivate().
habit-exports = There is no module.exports here: remove it and declare function playTurn() at the top level, or write export function playTurn().
habit-browser = There is no { $name } here, since this is neither a browser nor Node: use globalThis, or a variable outside functions.
habit-shared = There is no { $name } here: each sphere runs its own copy of the program, keeps its variables between turns, and talks with send() and listenPrivate().
habit-clone = There is no { $name } here: copy plain data with JSON.parse(JSON.stringify(value)).
habit-python = { $name } is Python: JavaScript has true, false, null, list.length and for (let i = 0; i < n; i++).
habit-generic = This file is also valid JavaScript, where <{ $name }> is a comparison: add a type to any variable, so that it is read as TypeScript.
habit-namespace = A TypeScript namespace is left out of the program: move its contents to the top level, or into an object.
habit-language = This looks like { $name }, and Beans runs only JavaScript and TypeScript: begin with the starter program.
habit-await = await works only inside an async function, and there is nothing to wait for: every call of the game answers at once, so remove it.
habit-waiting = An async function was still at an await when its turn ended. Nothing arrives by waiting: give an order and return, and playTurn() runs again on the next turn.
habit-quotes = This line has curly quotes, as a word processor writes them: use straight ones.
habit-fence = The file still has the backticks of a chat’s code block: remove those lines.
habit-loop = If this is an endless game loop, remove it: the game calls playTurn() on every turn, so give one order and return.
habit-nested = { $wanted } is out of the game’s reach: declare it at the top level of the file, outside any class, object or function.
habit-misnamed = The program has { $name }(): if that is the one, rename it { $wanted }, with the same capitals.
