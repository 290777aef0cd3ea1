about-review = Mira en privado dónde ganaste o perdiste una partida terminada
button-review = Analizar
heading = 🔍 Análisis de { $match }
starting = Empieza enseguida…
working = Revisando tus jugadas: { $percent }%
as-text = Ver como texto
as-picture = Ver como imagen

gone = Ya no tengo esa partida, así que no puedo analizarla. `/history` muestra las que tengo.
not-a-player = El análisis es de tus propias jugadas, y no jugaste en esa partida. `/history` muestra las tuyas.
not-finished = Esa partida sigue en curso. Se podrá analizar cuando termine.
no-review = { $game } no tiene análisis. `/game replay` muestra la partida otra vez.
earlier-rules = Esa partida se jugó con reglas anteriores de { $game }, que no tienen análisis. `/game replay` la muestra otra vez.
no-moves = Esa partida terminó sin ninguna jugada tuya en el tablero, así que no hay nada que analizar.
no-replay = No puedo reproducir las jugadas de esa partida, así que no puedo analizarla. Quien aloja el bot verá el motivo en el registro.
under-way = Todavía estoy con tu último análisis. Pide otro cuando esté listo.
busy = Ahora mismo estoy haciendo demasiados análisis. Inténtalo de nuevo en un minuto.
failed = No pude terminar ese análisis. Inténtalo más tarde. Si vuelve a fallar, quien aloja el bot verá el motivo en el registro.
