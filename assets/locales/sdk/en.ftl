## What a game says when it has no text of its own for it. $game is its title.

about-game = Play { $game }
about-challenge = Challenge someone to { $game }
about-start = Start a game of { $game }
about-daily = Play today’s round of { $game }, in private
about-play = Play a move
about-move = Your move; choose it from the list
# $name is a player, and $move what they played.
played-openly = **{ $name }** plays { $move }.
played-secretly = **{ $name }** has played.
playing = { $game } with { LIST($names) }
choose-move = Choose a move
# The label of a button that opens more moves.
more-moves = More moves
not-allowed = That move is not allowed now. `/hand` shows those that are.
# $count is how many there are, and $moves lists the first few.
not-a-move =
    { $count ->
        [one] That is not a move that you can play. The only one is { LIST($moves) }.
       *[other] That is not a move that you can play. Try one such as { LIST($moves, type: "disjunction") }.
    }

## The usual levels of a computer player.

level-easy = Easy
level-normal = Normal
level-hard = Hard

## Drawn in a game's picture, with little room.

picture-your-turn = Your turn
picture-winner = Winner
picture-wins = { $name } wins!

## What players may type for a direction, with spaces between the words. Those of every language work for everybody,
## so give no word that another language has for another direction: "d" would be "down" to some and "droite" to others.

typed-north = n north up
typed-south = s south down
typed-east = e east right
typed-west = w west left
