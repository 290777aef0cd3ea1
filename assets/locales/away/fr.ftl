### Absences.

player = 🌴 { $who } est en congé jusqu’au { $date }.
cannot-claim = { $who } est en congé jusqu’au { $date }. Sa pendule est arrêtée : tu ne peux rien réclamer d’ici là.
cannot-claim-yourself = Tu es en congé jusqu’au { $date }, et ne peux rien réclamer d’ici là. Pour revenir maintenant, utilise `/settings away:0`.

about = Arrêter tes pendules pendant ce nombre de jours, { $most } par an au plus ; 0 pour revenir
gone = 🌴 Tu es en congé jusqu’au { $date }. Tes pendules et tes rappels sont arrêtés sur tous les serveurs, et tu peux toujours jouer. Pour revenir plus tôt, utilise `/settings away:0`.
already-late =
    ⌛ Ton temps était déjà écoulé dans { $count ->
        [one] une partie
       *[other] { $count } parties
    } : la victoire peut y être réclamée tant que tu n’as pas joué. Regarde `/games`.
in-tournament = 🏆 Tu participes à un tournoi, et ses pendules continuent de tourner. Continue d’y jouer, ou retire-toi : un retard vaut un forfait.
back = 👋 Bon retour ! Tes pendules repartent, et le temps que tu n’as pas utilisé t’est rendu.
not-away = Tu n’étais pas en congé.
days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
allowance = il te reste { LIST($parts) }, sur { $most } jours par an
state-away = jusqu’au { $date } ({ $left })
state-here = non ({ $left })
too-long = Ce congé est trop long : { $left }. Du temps te sera rendu le { $date }. Rien n’a changé.
