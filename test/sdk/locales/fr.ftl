title = Cailloux
move = Prendre { $move }
refusal-too-many = Il n’en reste que { $wrong }.
