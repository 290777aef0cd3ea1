title = Four in a row
description = Drop pieces into a grid, and be the first to line up four
summary = Drop pieces into a grid, and line up four first.
help =
    Take turns to drop a piece into one of the seven columns. It falls to the lowest free place.
    The first to line up **four** pieces, across, down or diagonally, wins. A full board is a draw.
    Tap a column's number under the board, or type `/four-in-a-row play`.

played = { $name } dropped a piece in column { $move }.
refusal-no-room = Column { $move } has no room. Choose another.

level-beginner = Beginner
level-careful = Careful
level-sharp = Sharp

board-in-words = { $a } plays A, and { $b } plays B. The rows, from the top: { $rows }

## Lessons

lesson-win =
    .task = You play A, and have three in a row: drop the fourth.
    .done = Four in a row wins, whether across, down or diagonally.
    .retry = Look along the bottom row: one end of your line is still open.
lesson-block =
    .task = B is one piece from winning: stop it.
    .done = Blocked! Before each move, look for your opponent's threes.
    .retry = B would still win. Look for three of its pieces on top of each other.

## On the picture

to-play = To play
winner = Winner
draw = Draw
