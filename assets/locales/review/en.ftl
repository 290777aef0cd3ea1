about-review = See, in private, where you won or lost a finished match
button-review = Review
as-text = Show as text
as-picture = Show as picture
# $match is the game and its players.
heading = 🔍 Review of { $match }
starting = Starting soon…
working = Going through your moves: { $percent }%

## Why there is no review. $game is a title.

gone = I no longer have that match, so I cannot review it. `/history` lists those that I have.
not-a-player = A review is of your own moves, and you did not play in that match. `/history` lists yours.
not-finished = That match is still being played. It can be reviewed once it has ended.
no-review = { $game } has no review. `/game replay` shows the match again.
earlier-rules = That match was played under earlier rules of { $game }, which have no review. `/game replay` shows it again.
no-moves = That match ended with no move of yours on the board, so there is nothing to review.
no-replay = I cannot play that match’s moves again, so I cannot review it. The bot’s log tells its host why.
under-way = I am still working on your last review. Ask for another once it is ready.
busy = I am making too many reviews right now. Please try again in a minute.
failed = I could not finish that review. Please try again later. If it fails again, the bot’s log tells its host why.
