frame = en { $name }, línea { $line }
frame-file = fuera de toda función, línea { $line }

console-not-shown = (un valor que no se puede mostrar)
console-time = { $label }: en Beans el reloj no avanza, y el trabajo se cuenta en pasos

habit-input = No hay entrada que leer con { $name }: consulta el mundo dentro de playTurn(), con llamadas como getPos() y getCubeAtPos(x, y, z).
habit-print = Aquí no existe { $name }: da órdenes con llamadas como move(x, y, z, n), y escribe en tu registro con console.log().
habit-process = Aquí no existe { $name }, porque esto no es Node: consulta el mundo con llamadas como getPos(), escribe con console.log() y termina el turno saliendo de playTurn().
habit-import = Un programa no puede usar { $name }: envía un solo archivo con todo tu código. Las llamadas del juego ya están disponibles.
habit-node-modules = Un programa no puede usar require, y no tiene archivos ni entrada que leer: envía un solo archivo y consulta el mundo con llamadas como getPos().
habit-files = Aquí no existe { $name }, porque un programa no tiene archivos: pon tus datos en el programa. Las variables fuera de las funciones duran toda la partida.
habit-timers = Aquí no existe { $name }, porque un programa no puede esperar: sal de playTurn(), que se ejecuta de nuevo en el turno siguiente, y cuenta los turnos con getTurn().
habit-clock = Aquí no existe { $name }, y el reloj no avanza: limita una búsqueda contando sus iteraciones.
habit-network = Aquí no existe { $name }, porque un programa no tiene red: pon tus datos en el programa. Las esferas se comunican con send() y listenPrivate().
habit-exports = Aquí no existe module.exports: quítalo y declara function playTurn() en el nivel superior, o escribe export function playTurn().
habit-browser = Aquí no existe { $name }, porque esto no es un navegador ni Node: usa globalThis o una variable fuera de las funciones.
habit-shared = Aquí no existe { $name }: cada esfera ejecuta su propia copia del programa, conserva sus variables entre turnos y se comunica con send() y listenPrivate().
habit-clone = Aquí no existe { $name }: copia datos simples con JSON.parse(JSON.stringify(value)).
habit-python = { $name } es de Python: JavaScript tiene true, false, null, list.length y for (let i = 0; i < n; i++).
habit-generic = Este archivo también es JavaScript válido, donde <{ $name }> es una comparación: añade un tipo a cualquier variable para que se lea como TypeScript.
habit-namespace = Un namespace de TypeScript queda fuera del programa: mueve su contenido al nivel superior o a un objeto.
habit-language = Esto parece { $name }, y Beans solo ejecuta JavaScript y TypeScript: parte del programa inicial.
habit-await = await solo funciona dentro de una función async, y no hay nada que esperar: todas las llamadas del juego responden al instante, así que quítalo.
habit-waiting = Una función async seguía en un await cuando terminó su turno. Esperando no llega nada: da una orden y sal, y playTurn() se ejecutará de nuevo en el turno siguiente.
habit-quotes = Esta línea tiene comillas tipográficas, como las de un procesador de texto: usa comillas rectas.
habit-fence = El archivo aún tiene los acentos graves de un bloque de código de chat: quita esas líneas.
habit-loop = Si esto es un bucle de juego infinito, quítalo: el juego llama a playTurn() en cada turno, así que da una orden y sal.
habit-nested = { $wanted } está fuera del alcance del juego: decláralo en el nivel superior del archivo, fuera de toda clase, objeto o función.
habit-misnamed = El programa tiene { $name }(): si es esa función, llámala { $wanted }, con las mismas mayúsculas.
