### What the bot says around any game. Commands, such as `/help`, are typed the same in every language.
### Everywhere, $game is a game’s title, $id its command, and $when a time that Discord words, such as "in 2 days".

# The language’s name in that language, and the Discord locales that it serves.
language-name = English
discord-locales = en-US en-GB

## Buttons: at most 80 characters each.

button-play = Play
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-resume = Resume
button-remove = Play on without them
button-claim = Claim the win
button-rematch = Rematch
button-play-again = Play again
button-confirm = Confirm
button-back = Back
button-hint = Hint
button-play-hint = Play it
button-take-back = Take back
button-refresh = Refresh

## Challenges. $from is the challenger, $to the member challenged, and $game the game’s title.

challenge-to-one = ⚔️ { $from } challenges { $to } to **{ $game }**!
challenge-to-anyone = ⚔️ { $from } wants to play **{ $game }**. Who takes the challenge?
challenge-posted = Your challenge is posted.
challenge-accepted = 🤝 { $to } accepted { $from }’s challenge to **{ $game }**.
challenge-declined = { $to } declined { $from }’s challenge to **{ $game }**.
challenge-withdrawn = { $from } withdrew their challenge to **{ $game }**.
challenge-expired = { $from }’s challenge to **{ $game }** got no answer in time.
challenge-closed = A moderator closed { $from }’s challenge to **{ $game }**.
challenge-swapped = A rematch, with the sides swapped.
challenge-over = { $from }’s challenge to **{ $game }** is no longer open.
challenge-expires = The challenge lapses { $when }.

## Threads, opened when a channel already has a game. $who mentions the players.

# $names is the players’ names, with versus between them.
thread-name = { $game }: { $names }
thread-name-round = Round { $round }: { $names }
# $thread is a link to the thread.
thread-opened = 🧵 This channel is taken, so **{ $game }** with { $who } is in { $thread }.
thread-opened-as-asked = 🧵 **{ $game }** with { $who } is in { $thread }.
thread-first-post = 🧵 This game has a post of its own. Its board follows.
thread-starting = Your game is starting.
thread-soon = Your game gets a thread, and Discord is slow to open it: I will call you here.
thread-at = Your game gets a thread, but Discord will not open one yet. I will try again { $when } and call you here: there is no need to ask again.
thread-not-started = **{ $game }** with { $who } could not start, as this channel is taken.
no-thread-permission = I cannot open a thread: a moderator can allow me Create Public Threads and Send Messages in Threads.
no-thread-forum-permission = I cannot open another post in this forum: a moderator can allow me Create Posts and Send Messages in Posts. Or open one yourself, and ask there.
no-thread-no-bot = I cannot open a thread: this server has my commands, but not my bot user. Ask in another channel.
no-thread-private = This thread is private, and one that I opened would not be. Make another private thread and ask there, or wait.
no-thread-too-many = I cannot open a thread: this server has too many active ones. A moderator can close some.
no-thread-not-here = Discord allows me no thread here. Ask in a text channel, or open a thread or a post and ask there.
no-thread-later = Discord has not let me open a thread for hours. Ask again in another channel.

## Around the board. $who is the name or the mention of one or more players.

# Goes between the names of opponents.
versus = vs
# $names is the players’ names, with versus between them.
game-title = **{ $game }**: { $names }
game-your-turn = { $who }, your turn.
game-to-play = { $who } to play.
game-waiting-for = Waiting for { $who }.
game-paused-by = ⏸️ { $who } paused the game.
game-paused = The game is paused. Either player can go on with `/game resume`.
game-resumed-by = ▶️ { $who } resumed the game.
game-over = The game is over.
# Goes before a move that is announced late.
game-earlier = Earlier:
game-thinking = { $who } is thinking…
game-daily-over = That was your attempt for the day. A new round opens at midnight UTC.
game-relocated-by = 📦 { $who } brought the game to this channel.
game-exported = Here is the game as you see it.
done = Done.
game-posted-late = 🕓 Posted late: this happened { $when }.
game-same-board = Nothing has changed since this was shown here less than a minute ago, so only you see it.
game-taken-back = ↩️ { $who } took back their last move.
game-old-copy = An earlier copy of the board.
game-round = 🏆 Tournament, round { $round }
game-round-replay = 🏆 Tournament, round { $round }: played again after a draw, with the sides swapped
game-tournament-call = { $who }: your match is here.
game-new-thread = 📦 This match’s thread was locked or deleted, so it goes on here.
# $move is the last move played, as a sentence.
game-since = 🕓 Since your last move, { $when }: { $move }

## The computer.

# A computer player’s name. $level is the name of its level, such as Easy.
computer-name = { $level } bot
# $move says what a move would do.
preview-confirm = 🔎 **Play this?** { $move }
preview-hint = 💡 **Hint:** { $move }
preview-no-reason = It is what the computer would play at its best level, knowing only what you know.
hint-under-way = I am still working out your last hint.
hint-busy = I am thinking about too many games right now. Please ask again in a minute.
practice-begun = Practice: only you see it. If this message goes, `/games` opens it again.
practice-reopened = This is the practice game that you had begun. To start another, `/game resign` it first.
practice-idle = You have no match of that game in this channel, so nothing was played. Here is the practice game that you left.

## Offers of a draw or a pause. $from and $who are players, $to mentions those who must answer, and $where is a link.

offer-made-draw = 🤝 { $from } offers { $to } a draw. The offer lapses with the next move.
offer-agree-draw = Accept the draw
offer-made-pause = ⏸️ { $from } asks { $to } for a pause. Until it is agreed, the clock runs.
offer-agree-pause = Agree to pause
offer-agreeing = Agreed so far: { $who }
offer-open-draw = 🤝 { $who } offers a draw.
offer-declined-draw = { $who } declined the draw.
offer-decline-draw = Decline the draw
offer-open-pause = ⏸️ { $who } asks for a pause.
offer-declined-pause = { $who } declined the pause.
offer-decline-pause = Decline the pause
offer-made-takeback = ↩️ { $from } asks { $to } to let them take back their last move. The game would be unrated.
offer-open-takeback = ↩️ { $who } asks to take back their last move, which would make the game unrated.
offer-agree-takeback = Allow the takeback
offer-decline-takeback = Refuse the takeback
offer-declined-takeback = { $who } refused the takeback.
offer-made-hint = 💡 { $from } asks { $to } to allow hints from the computer, for everyone and for the rest of the game. It would be unrated.
offer-open-hint = 💡 { $who } asks to allow hints, which would make the game unrated.
offer-agree-hint = Allow hints
offer-decline-hint = Refuse hints
offer-declined-hint = { $who } refused hints.
offer-hints-allowed = 💡 { $who }, hints are allowed from now on, for everyone. The game is unrated.
offer-answer-under-board = `/board` has the buttons to answer.
offer-answer-there = I cannot announce your answer from here. Give it with `/games` in { $where }
offer-continue-first = That game’s channel is locked or gone. Move the game with its button in `/games`, then answer.
offer-answered = Your answer is given, in { $where }

## Clocks and reminders. $who mentions those addressed, and $late names those who are out of time.

pace-10m = 10 minutes a turn
pace-1d = 1 day a turn
pace-3d = 3 days a turn
pace-none = No clock
clock-deadline = ⏳ Deadline { $when }
clock-reminder = ⏰ { $who }, it is still your turn.
clock-runs-out = Your time runs out { $when }.
# $where is a link to the channel, or else clock-stranded.
clock-direct-reminder =
    ⏰ Your game of { $game } is waiting for your move: { $where }
    -# `/settings` turns these messages off.
clock-dms-closed = I could not send you this by DM, so I have stopped trying. Open your DMs, then use `/settings`.
# $gone is the player who left.
clock-left = { $who }, { $gone } has left the server. Unless they come back and move, you can `/game claim` the win { $when }.
clock-overdue = ⌛ { $late } is out of time. { $who }, you may `/game claim` the win, or wait: until you do, they can still move.
clock-both-late = ⌛ { $who }, you are both out of time. Play on, or end the game with `/game close`.
clock-overdue-in-group = ⌛ Out of time: { $late }. { $who }, any of you may `/game claim` to play on without them, or wait.
clock-all-late = ⌛ { $who }, you are all out of time. Play on, or end the game with `/game close`.
clock-forfeit = ⌛ { $who }, your time has run out. Unless you move, you forfeit this tournament match { $when }, or sooner if your opponent claims it.
clock-stranded = its channel is closed, so use `/games` on the server to continue it in another.

## The end of a game. $who is one or more players.

ended-resigned = 🏳️ { $who } resigned.
ended-agreed = Both players agreed to stop here.
ended-claimed = ⌛ The time ran out, and { $who } claimed the game.
ended-closed = 🔒 { $who } closed the game.
# When the moderator is not one of the players.
ended-closed-by-moderator = 🔒 A moderator closed the game.
ended-abandoned = 🔒 Nobody has moved for 30 days, so the game is closed.
ended-all-agreed = Everyone agreed to stop here.
ended-forfeit =
    { $count ->
        [one] ⌛ { $who } did not move in time, and forfeits.
       *[other] ⌛ Nobody moved in time, so { $who } both forfeit.
    }
ended-withdrew =
    { $count ->
        [one] 🏳️ { $who } is out of the tournament, and forfeits.
       *[other] 🏳️ { $who } are both out of the tournament.
    }
# $late names those who were out of time.
result-removed = ⌛ The time ran out, and { $who } removed { $late } from the game.
result-wins = 🏆 { $who } wins!
result-share-win = 🏆 { $who } share first place.
result-drawn = 🤝 It’s a draw.
result-good-game = Good game, { $who }!

## Why a game is unrated, or some of its players are.

unrated-imported = Unrated: it started from an imported position.
unrated-short = Unrated: each player must move twice.
unrated-closed = Unrated: it has no result.
unrated-computer = Unrated: it was against the computer.
unrated-takeback = Unrated: a move was taken back.
unrated-hint = Unrated: hints were allowed.
unrated-erased = Unrated: a player has deleted their data.
unrated-limit = Unrated: these players have had their 3 rated results together at this game today (UTC).
unrated-damaged = Unrated: a stored rating cannot be read. The bot’s host can find it with `tourelle doctor`.
passed-over-short = Whoever had not moved twice is unrated.
passed-over-erased = Whoever has deleted their data is unrated.
passed-over-limit = Players who have had their 3 rated results together today (UTC) are unrated against each other.

## /leaderboard.

ranking-daily = ### 🏆 { $game }: the day’s ranking
ranking-no-daily-winner = Nobody has made it yet.
ranking-heading = ### 🏆 { $game } leaderboard
# Numbers of games.
ranking-record = { $wins } won, { $draws } drawn, { $losses } lost
ranking-no-ratings = No rated game of { $game } has ended on this server yet. `/help game:{ $id }` shows how to start one.

## /game replay.

# $heading is game-title.
replay-heading = 🎞️ Replay of { $heading }
# For screen readers. A description of the last position follows.
replay-alt = An animation of the whole game of { $game }. It ends thus:
replay-ready = Here comes the replay.
replay-busy = I am drawing too many replays right now. Please try again in a minute.
replay-too-large = That replay does not fit in this server’s upload limit. `/board` shows how the game ended.
replay-under-way = I am still drawing your last replay. Ask for another once it is posted.

## /games, which lists a member’s games.

games-heading = ### Your games on this server
games-none = You have no game on this server. `/help` shows how to start one.
# $count is the number of games that did not fit.
games-more = …and { $count } more.
games-practice = 🎯 Practice under way: { LIST($games) }.
games-against = **{ $game }** against { $who }
games-state-mine = your turn
games-state-theirs = their turn
games-state-paused = paused
games-state-invited = challenges you
games-state-inviting = challenge sent
games-state-seated = waiting at a table
games-state-starting = waiting for its thread
# A button. $number is the game’s place in the list.
games-continue-here = Continue game { $number } here

## Questions asked before something that cannot be undone, or when two games fit. $match describes a game, as
## ask-against and ask-daily do. An id that ends in -button is a button’s label.

ask-against = **{ $game }** against { $who }
ask-daily = your daily **{ $game }**
ask-practice = your practice game of **{ $game }**
ask-resign = 🏳️ Give up { $match }?
ask-which = Which one do you mean?
ask-rated = It is rated, and counts as a loss.
ask-unrated = It is not rated.
ask-others-play-on = The others play on without you.
ask-only-attempt = There is no second attempt at this round.
ask-resign-button = Resign
ask-resign-daily-button = Give up the daily
ask-withdraw = Withdraw the challenge to { $game }
ask-leave-table = Leave the table of { $game }
ask-decline = Decline the challenge to { $game }
ask-keep-playing = Keep playing
ask-here-button = { $game }, in this channel
ask-daily-button = Your daily { $game }
ask-practice-button = Practice: { $game }
ask-resign-practice-button = Give up practice: { $game }
ask-buttons-only = The daily is played with its buttons only. Here it is.
ask-reopen-daily = The daily is played with its buttons: choose this to reopen it
ask-daily-under-way = 🧩 Your daily **{ $game }** is under way: `/{ $id } daily` reopens it.
ask-close = 🔒 This closes the channel’s game for everyone: { $match }. To give up your daily or your practice, use `/game resign`.
ask-close-button = Close the channel’s game
ask-channel-game = The channel’s game: { $match }
# $number is its place in the list, and $who the one or two members in it.
ask-challenge = Challenge { $number }: **{ $game }**, { LIST($who) }
ask-close-challenge-button = Close challenge { $number }
ask-challenge-closed = The challenge is closed.
ask-cancel = Cancel
ask-closed = The game is closed.
ask-resigned = You have resigned.
ask-unchanged = Nothing has changed.

## Why the bot said no, and the way out. $who is a member’s name, and $link leads to a message.

refusal-thread-awaited = That game is already on its way. I will call you here as soon as Discord lets me open its thread.
refusal-same-challenge = You have already made this challenge, and it is waiting for an answer: { $link }
refusal-same-game = That game has already started: { $link }
refusal-too-many-challenges =
    { $limit ->
        [one] You have { $limit } challenge waiting on this server, which is the limit. `/games` lists it: withdraw it first.
       *[other] You have { $limit } challenges waiting on this server, which is the limit. `/games` lists them: withdraw one first.
    }
refusal-too-many-games =
    { $limit ->
        [one] You have { $limit } game running on this server, which is the limit. `/games` lists it: finish it first.
       *[other] You have { $limit } games running on this server, which is the limit. `/games` lists them: finish one first.
    }
refusal-challenger-full =
    { $limit ->
        [one] The challenger has { $limit } game running on this server, which is the limit. Accept once it has ended.
       *[other] The challenger has { $limit } games running on this server, which is the limit. Accept once one has ended.
    }
refusal-unknown-viewers = Without my bot user on this server, I cannot tell who sees that game’s channel, so I cannot move it here. Play on there, or in a private thread.
refusal-wider-place = That game began in a private place, and more people can see this one. Continue it in a private thread, or in a channel for the same people.
refusal-no-game = There is no game in this channel. `/help` shows how to start one.
refusal-game-over = The game in this channel is over. `/board` shows how it ended, and a new challenge starts another.
refusal-daily-over = That attempt at the daily is over. Each round gives you one.
refusal-practice-over = That practice game is over. A challenge with `private` starts another.
refusal-private-opponent = `private` is for playing the computer. Leave out either it or `opponent`.
refusal-private-thread = A private game posts nothing, so it needs no thread. Leave out either `private` or `thread`.
refusal-answer-awaited = You have already asked, and the answer has not come yet.
refusal-nothing-to-take-back = You have no move to take back.
refusal-no-takeback = No move can be taken back in { $game }.
refusal-no-takeback-between-people = In { $game }, a move shows what cannot be hidden again, so it can only be taken back against the computer.
refusal-no-hint = The computer does not play { $game }, so it has no hint to give.
refusal-hint-out-of-turn = A hint is for your own turn. Ask again once it has come.
refusal-match-gone = That game is over, or has moved to another channel. `/games` lists yours.
refusal-too-many-posts = You have had me post a lot in the last minute. Try again { $when }; your moves are not held up.
refusal-not-your-game = You are not playing in this game. `/board` lets you watch it.
refusal-paused = The game is paused. Go on with `/game resume`.
refusal-not-paused = The game is not paused. Tap **Play** under the board, or use `/hand`.
refusal-challenge-self = You cannot challenge yourself. Pick someone else, or leave the opponent out so that anyone may accept.
refusal-challenge-gone = That challenge is no longer open.
refusal-own-challenge = This is your own challenge: someone else has to accept it.
refusal-answer-there = I cannot do that from here. Use the buttons of the invitation itself, in { $link }
refusal-table-gone = That table has started or closed. `/lobby` shows what is open.
refusal-already-seated = You already have a seat at this table. I will call you when it starts.
refusal-not-seated = You have no seat at this table.
refusal-seats-kept = The seats that are left are kept for those invited. `/lobby` shows what is open.
refusal-not-your-table = This is { $who }’s table, so only they can start it early or add a computer.
refusal-too-few-seated = This game needs at least { $limit } players. Wait for someone to join, or add a computer if the table offers one.
refusal-not-your-challenge = Only the challenger can withdraw this challenge, and only the person challenged can decline it.
refusal-stale-menu = That choice is from an earlier turn, which you have already played. Use the buttons under the latest picture.
refusal-stale-offer = That offer has lapsed, or has been answered. `/board` shows where the game stands.
refusal-offer-declined = That offer was declined. You can make it again after the next move.
refusal-own-offer = This is your own offer: your opponent has to accept it.
refusal-already-offered = You have already offered a draw this turn.
refusal-already-done = That was already done. `/board` shows the game.
refusal-not-your-turn = It is not your turn: { $who } is to play.
refusal-meant-for = This challenge is for { $who }. You can make your own in another channel.
refusal-challenge-waiting = No game has started here: a challenge by { $who } is waiting for an answer. `/board` shows it, to accept or withdraw.
refusal-busy = This channel is busy with a game of { $game }. Use another channel, or wait until it ends.
refusal-other-game = The game in this channel is { $game }: use `/{ $id }`, or `/hand`.
refusal-challenge-bot = Other bots cannot accept a challenge. Pick a person, or me, or leave the opponent out so that anyone may accept.
# $kib is a number.
refusal-file-too-large = That file is over the limit of { $kib } KiB. Send a smaller one.
refusal-file-unreadable = I could not read that file. Save it as plain text, and attach it again.
refusal-already-asked = You have already asked for a pause this turn. `/game export` gives you the game as a file.
refusal-no-opponent = That takes an opponent who is a person. `/game resign` ends this game.
refusal-level-and-opponent = `level` is for playing the computer. Leave out either it or `opponent`.
refusal-attempt-used = You have had today’s attempt. A new round opens at midnight UTC.
refusal-own-turn = The game is waiting on you, so there is nothing to claim. Tap **Play** under the board.
refusal-both-late = You are both out of time, so neither can claim the win. Play on, or use `/game close`.
refusal-all-late = You are all out of time, so nobody can claim the win. Play on, or use `/game close`.
refusal-not-late = Your opponent still has time. If they have not moved, you can claim { $when }.
refusal-cannot-close = Only a moderator can close a game, unless both its players are late. A player can `/game resign` or offer a `/game draw`.
refusal-own-match = You play in this game, so you cannot close it, even as a moderator. You can `/game resign`, or ask another moderator.
refusal-own-match-left = You played in this game, so you cannot close it, even as a moderator. Let the others finish, or ask another moderator.
refusal-nothing-finished = I have no finished match from this channel, so there is nothing to replay.
refusal-not-your-rematch = Only the players of that game can ask for a rematch. `/help` shows how to start your own.
refusal-opponent-gone = Your opponent’s data has been deleted, so there is nobody to ask. Start a new challenge instead.
refusal-not-stranded = That game no longer needs moving. `/games` shows where it is.
refusal-no-tournament = This channel has no tournament. `/lobby` lists the server’s, and `/tournament create` makes one.
refusal-tournament-here = This channel already has a tournament. Use another channel, or `/tournament cancel` that one.
refusal-tournament-over = That tournament is over. `/tournament standings` shows how it ended.
refusal-tournament-started = That tournament has started. `/tournament standings` shows it, and `/tournament withdraw` takes you out.
refusal-tournament-place = A tournament opens a thread for each match, so create it in a text or announcement channel, not in a thread.
refusal-tournament-threads = A tournament posts here and opens threads by itself. For that I need my bot user on the server, with Send Messages, Create Public Threads and Send Messages in Threads in this channel.
refusal-already-entered = You are already in this tournament.
refusal-not-entered = There is nobody to take out: that member is not playing in this tournament.
refusal-too-few-entrants = A tournament takes at least two players. Wait for more to join, or `/tournament cancel` it.
refusal-too-few-programs = Fewer than two of those who joined still have a program. Wait for them to send one again, or `/tournament cancel` the contest.
refusal-tournament-full = This tournament is full: its limit is { $limit }.
refusal-not-in-tournament = That cannot be done in a tournament match. You can play on, offer a `/game draw`, or `/game resign`.
refusal-servers-only = Games are played in a server’s channels. Try again there.
refusal-unknown = That command or button is out of date. Type `/` for today’s commands.
refusal-store-failed = I could not reach my saved games, so that move was not made and nothing has changed. Please try again in a moment.
refusal-damaged = This channel’s saved game is damaged. It is kept for the bot’s host to look at; meanwhile, play in another channel.
refusal-newer = This channel’s game was saved by a newer version of the bot. It is safe: ask the bot’s host to upgrade.
refusal-failed = Something went wrong on my side. `/board` shows where the game stands.

## When the server’s setup stands in the bot’s way.

access-text = I may not attach files here, so the boards that I post by myself are text. A moderator can allow me Attach Files.
access-muted = I may not post here by myself, so there will be no reminders. A moderator can allow me to view this channel and send messages.
access-outside = I am not in this private thread, so there will be no reminders. Mention me here, and I will be.
access-locked = This thread is locked. A moderator can unlock it, or `/games` moves the game to another channel.
access-gone = That channel was deleted. The game is safe, and can go on in another.
# $link is the address that adds the bot.
server-no-bot-user =
    ℹ️ This server has my commands, but not my bot user. You can play, but reminders, threads and anything else that I post by myself need the bot user, and the games here are deleted after { $days ->
        [one] { $days } day
       *[other] { $days } days
    } without a command or a tap. Someone with Manage Server can [add the bot user](<{ $link }>).
server-filtered = AutoMod blocked the words of this message, perhaps for a name in it.

## /settings.

settings-saved = ✅ Saved.
settings-yours = ### Your settings
settings-servers = ### This server’s settings
# $name is an option of /settings, and $value what it is set to.
settings-line = - `{ $name }`: { $value }
settings-on = on
settings-off = off
settings-refused = off, because your DMs were closed: open them, then turn this on again
settings-language-auto = Same as the server
settings-threads-busy = When the channel is taken
settings-threads-always = Always
# $where is a channel.
settings-results-in = { $where } (choose it again to stop)
settings-cannot-post = I may not post in { $where }. Allow me to view it and send messages there, or choose another. Nothing was changed.
settings-how-to-change = Run `/settings` with an option to change it. The server’s settings take Manage Server.
settings-needs-manage-server = Only someone with Manage Server can change the server’s settings. Nothing was changed.

## /privacy.

privacy-exported = Here is everything that I hold on you, from every server. Of a match, it has your own view only.
privacy-confirm =
    This deletes, on **every server**:
    - your settings, your ratings, your profile with its trophies, and your places on leaderboards
    - your games alone or against the computer, and your daily attempts and results
    - your Beans programs, with their logs and films, and the Beans matches that they are booked for
    - your name, from the games that your opponents keep and from the titles of my threads
    Your challenges are cancelled, and you resign the games that you are playing, as losses. Today’s daily attempt and rated games still count as used. Messages already posted stay in Discord.
    { "**" }It cannot be undone.** `/privacy export` gives you a copy first.
privacy-confirm-button = Delete my data
privacy-cancel-button = Keep it
privacy-deleting = Your data is being deleted. There is nothing more to do: I will finish even if I am restarted.
privacy-deleted = Your data is deleted. Messages already posted in Discord stay where they are.
privacy-partly-deleted = Your data is deleted, except for what is in damaged records. I have listed them in my log for my host, who can remove them.
# $url is the policy’s address.
privacy-policy = -# Privacy policy: <{ $url }>
privacy-kept = Nothing was deleted.

## Descriptions of commands and options: at most 100 characters each.

about-opponent = Who to play; leave it out and anyone may accept
about-hand = See your hand and choose a move; nobody else sees it
about-board = Show this channel’s game again
about-help = See the games, and read their rules
about-which-game = Which game
about-game = Act on this channel’s game
about-resign = Give up the game, or withdraw your challenge
about-draw = Offer a draw, or accept your opponent’s offer
about-resume = Go on with a paused game
about-export = Get the game and its moves, as you see them, as text files
about-pace = The time for a turn; 3 days unless this server chose otherwise
about-level = Play the computer at once, at this level
about-thread = Play in a thread of its own
about-private = Practise against the computer, in a message that only you see
about-takeback = Undo your last move, if the others agree; the game is then unrated
about-hint = Ask what the computer would play, if the others agree; the game is then unrated
about-claim = Take the win once your opponent is out of time
about-close = End the game with no result: for a moderator, or when both players are late
about-replay = Post a finished match as an animation; by default, this channel’s last
about-games = List your matches on this server, those waiting on you first
about-leaderboard = Show this server’s best players
about-settings = See or change your settings, and the server’s
about-pings = Be notified when it is your turn
about-dm-reminders = Also get reminders by direct message
about-language = Server: the language of public messages
about-default-pace = Server: the time for a turn when a challenge names none
about-tidy = Server: remove the previous board after each turn
about-confirm = See each move first, and confirm it
about-threads = Server: when a game gets a thread of its own
about-keep-boards = Server: keep the pictures of earlier turns
about-results = Server: a channel that is told every result; the same one again stops it
about-privacy = See or delete what the bot holds on you
about-privacy-export = Get everything that the bot holds on you, as a file
about-privacy-delete = Delete everything that the bot holds on you, after confirming

## A game that the host has taken out. While it is out, $game is its id. $who mentions the players.

suspension-match-suspended = { $who } The game `{ $game }` is not on this bot for now. Your match is kept and its clock is stopped: it goes on when the game is back.
suspension-lobby-suspended = { $who } The game `{ $game }` is not on this bot for now. Your challenge is kept until it is back.
suspension-match-restored = **{ $game }** is back, and this match goes on.
suspension-lobby-restored = { $who } **{ $game }** is back, and your challenge stands.
suspension-match-over = The match of `{ $game }` in this channel is over.
suspension-lobby-over = The challenge to `{ $game }` is over.
suspension-listed = kept until its game is back on this bot
suspension-refusal = The game `{ $game }` is not on this bot for now. Its matches and challenges are kept, and go on when it is back. Ask whoever hosts the bot; a moderator can free the channel with `/game close`.
