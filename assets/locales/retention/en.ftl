kept-for =
    Finished matches are deleted { $days ->
        [one] { $days } day
       *[other] { $days } days
    } after they end. Ratings, profiles and trophies stay.
not-kept = I no longer have that match, so I cannot offer a rematch. Start a new challenge instead.
