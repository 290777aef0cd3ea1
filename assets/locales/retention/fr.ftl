kept-for =
    Les parties terminées sont supprimées { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } après leur fin. Les classements, les profils et les trophées restent.
not-kept = Je n’ai plus cette partie, et ne peux donc pas proposer de revanche. Lance plutôt un nouveau défi.
