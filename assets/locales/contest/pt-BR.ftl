variant-standard = Mapa pequeno, { $turns } turnos
variant-short = Curta: mapa pequeno, { $turns } turnos
variant-medium = Mapa médio, { $turns } turnos
variant-full = Mapa completo, { $turns } turnos
all-pairs = Todos contra todos, ida e volta
how-to-enter = Para participar, envie um programa com { $submit } e toque em **Entrar**. { $starter } dá um para você começar.
collected-long = 📦 Quem organiza, { $who }, vai receber uma cópia do seu programa no fim. Ninguém mais pode lê-lo.
collected-short = 📦 { $who } recebe uma cópia de cada programa
not-collected = 🔒 Ninguém mais pode ler seu programa, nem quem organiza.
small-print = Você pode trocar seu programa até o início, quando ele é congelado. Depois, o bot roda todas as partidas sozinho.
progress = { $played } de { $matches } partidas jogadas
filming = Todas as partidas foram jogadas. Filmando os dois melhores…
cancelled = Foi cancelada após { $played } de { $matches } partidas, sem vencedor.
left-out = { $count ->
        [one] { $count } membro não tinha programa no início e ficou de fora.
       *[other] { $count } membros não tinham programa no início e ficaram de fora.
    }
seeds-secret = As seeds ficam em segredo até o fim.
seeds = { $rounds ->
        [one] Para rodar de novo uma partida, com os dois programas:
       *[other] Para rodar de novo uma partida, com os dois programas (para outra rodada, troque `r1` por `r2` a `r{ $rounds }`):
    }
film-alt = Um vídeo de uma partida entre os dois melhores: { $first } marca { $firstScore }, e { $second } marca { $secondScore }.
button-logs = Meus logs
button-entries = Programas (organização)
program-needed = Antes, você precisa de um programa. Envie um com { $submit } e toque em **Entrar** de novo. { $starter } dá um para você começar.
joined = ✅ Você está dentro. Joga o último programa que você enviar com { $submit } antes do início.
no-format = Em uma competição, todos se enfrentam em ida e volta, então tire `format`.
no-pace = Os programas jogam sozinhos, então tire `pace`. `variant` define o mapa e o número de turnos, e `starts`, o prazo de inscrição.
no-thread = Uma competição pertence a um canal, então crie-a nele, e não em um tópico.
cannot-post = Uma competição publica aqui sozinha. Para isso, preciso do meu usuário de bot no servidor, com Enviar mensagens neste canal.
exported = Aqui está a competição, para uma planilha.
your-logs = Aqui estão seus logs de todas as partidas, e seu programa como foi congelado.
no-logs = Você não teve programa nesta competição, então não tem logs.
expired = Os logs e os programas de uma competição ficam guardados por { $days } dias, e estes já se foram.
entries = Aqui estão os programas, como foram congelados. Os nomes correspondem aos comandos em `matches.csv`.
no-entries = Não resta nenhum programa. Eles ficam guardados por { $days } dias, e quem sai leva o seu.
organiser-only = Só quem criou esta competição recebe os programas.
log-heading = Rodada { $round }: { $first } contra { $second }
log-cut = […] O meio deste log foi omitido.
note-unplayed = não jogada
note-forfeit = W.O.
note-failed = não pôde ser jogada
note-stopped = um programa esgotou o tempo, então rodar de novo pode dar outro resultado
note-draw = empate
csv-round = Rodada
csv-first = Primeiro
csv-second = Segundo
csv-first-score = Placar do primeiro
csv-second-score = Placar do segundo
csv-winner = Quem venceu
csv-note = Observação
csv-seed = Seed
csv-command = Comando
