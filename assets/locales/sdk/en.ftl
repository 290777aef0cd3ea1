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
## and where two disagree the player's own decides: "o" is east in German and west in French.

typed-north = n north up
typed-south = s south down
typed-east = e east right
typed-west = w west left

## The standard review. A chance is in percent, and a cost in wins out of 100. $turn counts the player's own moves.

review-percent = { $chance }%
# Buttons.
review-summary = Summary
review-move = Move { $turn }
review-verdict-won = You won, and gave little away.
review-verdict-won-anyway = You won, though you gave some chances away.
review-verdict-won-early = You won when the match was cut short.
review-verdict-lost-choices = You lost more by your own choices than by chance.
review-verdict-lost-luck = You lost more by chance and others’ play than by your own choices.
review-verdict-lost-early = You still had chances when your match was cut short.
review-verdict-drawn = The match was drawn.
review-verdict-none = The match ended with no result.
review-clean = You made no real mistake.
review-slips = You made no real mistake, only small slips that add up.
review-costly = move { $turn } (−{ $cost })
review-costliest =
    { $count ->
        [one] Your one real mistake was { LIST($moves) }.
       *[other] Your costliest moves were { LIST($moves) }.
    }
review-method = The figures are estimates, in wins out of 100 matches. Each move is judged only on what you could see then. Opponents count with chance, since judging their moves would show what they held.
review-course = Your chance of winning, up to your move { $moves }: { $start }% at first, { $high }% at best, { $low }% at worst and { $end }% at the end.
review-part = { $label }: { $value }
# $played and $better are moves, and $why is a sentence or nothing.
review-mistake =
    { "" }**Your move { $turn } cut your chance of winning from about { $high }% to { $low }%.**
    You played: { $played }
    Better: **{ $better }**
    { $why }
review-mistake-alt = Before your move { $turn }. You played: { $played } ({ $low }%). Better: { $better } ({ $high }%).

## Drawn in the review's pictures, with little room.

review-chart = Your chance of winning
review-axis = Your moves
review-part-start = At the start
review-part-choices = Your choices
review-part-luck = Chance and opponents
review-part-early = Early ending
review-result-won = Won
review-result-lost = Lost
review-result-drawn = Drawn
review-result-none = When play stopped
review-mistake-title = Your move { $turn } cost { $cost } wins in 100
review-played = You played
review-better = Better
