## Commands and buttons.

about-lobby = See the open challenges, tables and tournaments of this server
about-players = Open a table with this many seats, for people and computers
button-join = Join
button-leave = Leave
button-computer = Add a computer
button-start = Start
button-standings = Standings
button-previous = Previous
button-next = Next

## /lobby. $from is a member’s name, and $game a game’s title.

list-heading = ### 🚪 Lobby
list-empty = Nothing is open at the moment. Make a challenge with no opponent, and it is listed here for a week. `/help` shows the games.
list-challenge = ⚔️ **{ $game }** against { $from }
list-table = 🪑 **{ $game }** at { $from }’s table, { $count }/{ $size }
list-imported = from a set position
list-page = Page { $page } of { $pages }
# $link leads to a channel.
started-there = Your game has started: { $link }
starting-there = Your game is starting, in a thread of { $link }
seated-there = You have a seat, and will be called when the game starts: { $link }

## Open challenges. $who is one or more mentions.

invitation-new-to-it = New to it? Tap **Learn**.
paired = 🤝 { $from } and { $to } both asked for **{ $game }** on the same terms, so they play each other.
called = 🔔 { $who }, your game of **{ $game }** is starting.
lapsed-challenge = ⌛ { $who }, nobody took your challenge to **{ $game }**, so it has lapsed. `/lobby` shows what is open.
lapsed-table = ⌛ { $who }, your table of **{ $game }** did not start in time, so it has lapsed. `/lobby` shows what is open.

## Tables. $count of the $size seats are taken.

table-heading = ### { $game } · table { $count }/{ $size }
table-rematch = ### { $game } · rematch { $count }/{ $size }
table-kept-for = Kept for { $who }
table-free =
    { $count ->
        [one] { $count } free seat
       *[other] { $count } free seats
    }
table-how = It starts when it is full, or when { $from } taps **Start**.
table-unrated = With a computer at the table, the game is not rated.
table-small-print = Seats are drawn by lot. The table lapses { $when }.
table-handed-over = { $who }, the table of **{ $game }** is now yours to start: the member who had it has left.
table-started = 🤝 **{ $game }** for { LIST($names) }, in that order by lot.
table-left = The table of **{ $game }** is closed, as too few people are left at it.
table-expired = { $from }’s table of **{ $game }** did not start in time.
table-closed = A moderator closed { $from }’s table of **{ $game }**.
table-over = { $from }’s table of **{ $game }** is no longer open.
