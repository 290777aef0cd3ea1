kept-for =
    Beendete Partien werden { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } nach ihrem Ende gelöscht. Wertungen, Profile und Trophäen bleiben.
not-kept = Ich habe diese Partie nicht mehr und kann daher keine Revanche anbieten. Stell eine neue Herausforderung.
