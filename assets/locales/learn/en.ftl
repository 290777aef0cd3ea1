### The list of games in /help, and the lessons of /learn. $game is a game's title, and $command a slash command.

about-learn = Learn a game by playing it, in short private lessons

## Buttons. Up to three share a row on a phone, so keep them short.

button-learn = Learn
button-start = Start
button-rules = Rules
button-all-games = All games
button-next = Next
# It cannot be tapped, and stands beside the next one after a wrong try.
button-wrong = Not quite
button-show = Show me
button-practise = Play a practice game

## The list of games.

list-heading = ### 🎲 What shall we play?
list-line = **{ $game }** · { $summary }
list-how = Tap a name for its rules. **Start** is a private game.
list-with-friends = To play a friend, use a command such as { $command }. `/lobby` shows who is looking for a game, and `/profile` your ratings and trophies.
list-more = More games
start-with = Start with { $command }.

## Lessons.

choose-course = ### 🎓 Which game would you like to learn?
no-courses = No game here has lessons. `/help` has the rules.
no-lessons = **{ $game }** has no lessons. `/help game:{ $id }` has its rules.
lesson-heading = 🎓 **{ $game }** · Lesson { $number } of { $count }
lesson-retry = Not quite, but no harm done. Have another look.
# $move says what a move does.
lesson-tried = You tried: { $move }
lesson-answer = Try this: { $move }
course-over = 🎉 **That was the last lesson.** Ready for a real game?
# The name of the learner's opponent, drawn in the picture. $number tells several apart.
tutor = Coach
tutor-numbered = Coach { $number }
