about-lobby = Посмотреть открытые вызовы, столы и турниры этого сервера
about-players = Открыть стол на столько мест, для людей и компьютеров
button-join = Вступить
button-leave = Выйти
button-computer = Добавить компьютер
button-start = Начать
button-standings = Таблица
button-previous = Назад
button-next = Дальше

list-heading = ### 🚪 Лобби
list-empty = Сейчас ничего не открыто. Брось вызов без соперника, и он неделю будет в этом списке. Игры покажет `/help`.
list-challenge = ⚔️ **{ $game }** против { $from }
list-table = 🪑 **{ $game }**, стол игрока { $from }, { $count }/{ $size }
list-imported = с заданной позиции
list-page = Страница { $page } из { $pages }
started-there = Твоя партия началась: { $link }
starting-there = Твоя партия начинается в ветке канала { $link }
seated-there = Место за тобой. Я позову, когда начнётся игра: { $link }

invitation-new-to-it = Впервые играешь? Нажми **Обучение**.
paired = 🤝 { $from } и { $to } хотят сыграть в **{ $game }** на одних условиях, поэтому играют друг с другом.
called = 🔔 { $who }, начинается партия в **{ $game }**.
lapsed-challenge = ⌛ { $who }, твой вызов в **{ $game }** никто не принял, и он истёк. Что открыто, покажет `/lobby`.
lapsed-table = ⌛ { $who }, партия в **{ $game }** не началась вовремя, и стол закрыт. Что открыто, покажет `/lobby`.

table-heading = ### { $game } · стол { $count }/{ $size }
table-rematch = ### { $game } · реванш { $count }/{ $size }
table-kept-for = Бронь: { $who }
table-free =
    { $count } { $count ->
        [one] свободное место
        [few] свободных места
       *[other] свободных мест
    }
table-how = Игра начнётся, когда стол заполнится или { $from } нажмёт **Начать**.
table-unrated = С компьютером за столом партия идёт без рейтинга.
table-small-print = Места определит жребий. Стол закроется { $when }.
table-handed-over = { $who }, теперь игру за столом **{ $game }** начинаешь ты: прежний хозяин ушёл.
table-started = 🤝 **{ $game }**: играют { LIST($names) }, в таком порядке по жребию.
table-left = Стол игры **{ $game }** закрыт: за ним осталось слишком мало людей.
table-expired = Партия в **{ $game }** за столом игрока { $from } не началась вовремя.
table-closed = Модератор закрыл стол игрока { $from } (**{ $game }**).
table-over = Стол игрока { $from } (**{ $game }**) уже закрыт.
