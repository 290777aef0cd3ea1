# Beans: contests on Discord, and the notes of the engine.
