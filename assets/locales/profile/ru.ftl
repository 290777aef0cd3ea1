about-profile = Посмотреть рейтинги, результаты и трофеи участника
about-player = Чей профиль; если не указать, твой
about-text = Показать текстом, а не картинкой
about-share = Опубликовать для всех в этом канале
bot = У ботов нет профиля. Выбери участника или не указывай `player`, чтобы увидеть свой.
empty-own = Твой профиль появится после первой сыгранной партии на этом сервере; приватные тренировки не в счёт. Брось вызов командой { $command } или посмотри все игры в `/help`.
empty-other = У игрока { $name } ещё нет сыгранных партий на этом сервере. Стань первым соперником: { $command }.

heading = Профиль: { $name }
matches = { $count } { $count ->
        [one] партия
        [few] партии
       *[other] партий
    }
column-wins = { $count ->
        [one] победа
        [few] победы
       *[other] побед
    }
column-draws = { $count ->
        [one] ничья
        [few] ничьи
       *[other] ничьих
    }
column-losses = пораж.
record = побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
    .short = { $wins } В · { $draws } Н · { $losses } П
head-to-head = { $name } против { $asker } — { $record }
face-to-face = Личные встречи{ $draws ->
        [0] { "" }
        [one] , { $draws } ничья
        [few] , { $draws } ничьи
       *[other] , { $draws } ничьих
    }
rating = рейтинг { $points }, рекорд { $best } ({ $curve })
best = макс. { $best }
against-people = с людьми — { $record }
    .short = Люди
against-computer = с компьютером — { $record }
    .short = Компьютер
against-solo = в одиночку — { $record }
    .short = Соло
against-asker = против { $asker } — { $record }
    .short = vs { $asker }
more-games = и ещё { $count } { $count ->
        [one] игра
        [few] игры
       *[other] игр
    }

trophies = Трофеи
firsts = { $count } × 1-е место
seconds = { $count } × 2-е место
winner = 1-е место
runner-up = 2-е место
unnamed = Турнир
trophy-details = { $game } · { $count } { $count ->
        [one] игрок
        [few] игрока
       *[other] игроков
    } · { $date }

export-part = Часть { $part } твоих данных. Остальное уже в пути.
export-last-part = Часть { $part } из { $part }. Каждая часть распаковывается в отдельный файл JSON.
export-under-way = Твоя выгрузка ещё готовится. Дождись последнего файла, прежде чем просить снова.
