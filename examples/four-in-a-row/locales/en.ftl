title = Four in a row
description = Drop pieces into a grid, and be the first to line up four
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

## On the picture

to-play = To play
winner = Winner
draw = Draw
