kept-for =
    Beendete Partien werden { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } nach ihrem Ende gelöscht. Wertungen, Profile und Trophäen bleiben.
not-kept = Diese Partie habe ich nicht mehr und kann deshalb keine Revanche anbieten. Stell stattdessen eine neue Herausforderung.
