about-learn = Научиться игре на практике, в коротких приватных уроках

button-learn = Обучение
button-start = Начать
button-rules = Правила
button-all-games = Все игры
button-next = Дальше
button-wrong = Не совсем
button-show = Покажи
button-practise = Сыграть тренировку

list-heading = ### 🎲 Во что сыграем?
list-line = **{ $game }** · { $summary }
list-how = Нажми на название, чтобы прочитать правила. **Начать** — это приватная партия.
list-with-friends = Чтобы сыграть с другом, введи команду вроде { $command }. `/lobby` покажет, кто ищет игру, а `/profile` — твои рейтинги и трофеи.
list-more = Другие игры
start-with = Начни с { $command }.

choose-course = ### 🎓 Какой игре хочешь научиться?
no-courses = Здесь нет игр с уроками. Правила — в `/help`.
no-lessons = У игры **{ $game }** нет уроков. Правила — в `/help game:{ $id }`.
lesson-heading = 🎓 **{ $game }** · Урок { $number } из { $count }
lesson-retry = Не совсем, но ничего страшного. Посмотри ещё раз.
lesson-tried = Твоя попытка: { $move }
lesson-answer = Попробуй так: { $move }
course-over = 🎉 **Это был последний урок.** Сыграем по-настоящему?
tutor = Тренер
tutor-numbered = Тренер { $number }
