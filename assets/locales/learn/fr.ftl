about-learn = Apprendre un jeu en y jouant, par de courtes leçons privées

## Les boutons

button-learn = Leçons
button-start = Jouer
button-rules = Règles
button-all-games = Tous les jeux
button-next = Suivant
button-wrong = Pas tout à fait
button-show = Montre-moi
button-practise = Faire une partie d’essai

## La liste des jeux

list-heading = ### 🎲 À quoi joue-t-on ?
list-line = **{ $game }** · { $summary }
list-how = Touche un nom pour ses règles. **Jouer** lance une partie privée.
list-with-friends = Pour défier quelqu’un, utilise une commande comme { $command }. `/lobby` montre qui cherche une partie, et `/profile` tes points et tes trophées.
list-more = Autres jeux
start-with = Commence par { $command }.

## Les leçons

choose-course = ### 🎓 Quel jeu veux-tu apprendre ?
no-courses = Aucun jeu n’a de leçons ici. Les règles sont dans `/help`.
no-lessons = Il n’y a pas de leçons pour **{ $game }**. Ses règles sont dans `/help game:{ $id }`.
lesson-heading = 🎓 **{ $game }** · Leçon { $number } sur { $count }
lesson-retry = Pas tout à fait, mais ce n’est pas grave. Regarde encore.
lesson-tried = Ton essai : { $move }
lesson-answer = Essaie ceci : { $move }
course-over = 🎉 **C’était la dernière leçon.** On passe à une vraie partie ?
tutor = Coach
tutor-numbered = Coach { $number }
