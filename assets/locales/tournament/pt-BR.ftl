title = Torneio de { $game }
title-of-contest = Competição de { $game }
format-knockout = Mata-mata
format-round-robin = Todos contra todos
format-swiss = Suíço
starts-at = Começa { $when }.
starts-by-hand = Começa quando a organização digitar `/tournament start`, ou então { $when }.
nobody-yet = Ninguém entrou ainda. Que tal você?
entrants = Inscritos ({ $count }, de { $most } vagas): { $names }
small-print = Cada partida ganha um tópico, e eu chamo você por lá. Se perder um prazo, você logo perde por W.O., mesmo com `/settings away` ativado.
count = { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
under-way = em andamento
round = Rodada { $round } de { $rounds }: { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } em andamento.
won = { $count ->
        [one] 🥇 { $who } venceu o torneio. Parabéns a todos!
       *[other] 🥇 { $who } dividem o título. Parabéns a todos!
    }
won-by-many = 🥇 { $who } e mais { $more } dividem o título. Parabéns a todos!
game-missing = Fica em espera até quem hospeda o bot trazer o jogo de volta. Enquanto isso, nenhum relógio corre.
no-winner = O torneio terminou, e não sobrou ninguém para vencê-lo.
see-below = 🏆 **{ $title }**: as novidades estão mais abaixo.
cancelled = 🏆 **{ $title }**: evento cancelado.
cancelled-midway = Foi cancelado, sem vencedor. As partidas já iniciadas continuam como partidas comuns.
too-few = 🏆 **{ $title }** não vai acontecer: menos de dois membros entraram.
no-threads = 🏆 **{ $title }**: o Discord não me deixa abrir um tópico, então as partidas acontecem neste canal, uma por vez. A moderação pode me dar a permissão Criar tópicos públicos, ou fechar alguns tópicos. Tento de novo a cada hora.
button-join = Entrar
button-leave = Sair
button-learn = Aprender
button-mine = Como estou?
button-text = Como texto
button-withdraw = Retirar
button-cancel = Cancelar o torneio
button-keep = Não mudar nada
joined = ✅ Você está dentro. Aviso quando sua primeira partida começar.
joined-without-pings = ✅ Você está dentro. Suas notificações estão desativadas, então você pode não ver uma partida e perder por W.O. `/settings pings:True` as ativa.
your-match = Sua partida: { $where }
left = Você saiu do torneio.
withdrawn = Pronto: fora do torneio.
ask-withdraw = Retirar { $who } do torneio? Uma partida em andamento conta como derrota, e não dá para voltar.
ask-cancel = Cancelar este torneio? Ele não terá vencedor. As partidas já iniciadas continuam como partidas comuns.
ask-withdraw-program = Retirar { $who } da competição? Todas as partidas desse programa viram W.O., até as já jogadas, e não dá para voltar.
ask-cancel-contest = Cancelar esta competição? Ela não terá vencedor, nenhuma outra partida será jogada, e ninguém recebe os programas.
you-started = O torneio começou.
you-cancelled = O torneio foi cancelado.
never-started = Este torneio foi cancelado antes de começar, então não tem classificação.
exported = Aqui está o torneio, para uma planilha.
managers-only = Isso exige Gerenciar servidor ou Gerenciar eventos. Nada foi alterado.
bad-delay = `starts` aceita um prazo de 1 minuto a { $days } dias, como `45m`, `1h30` ou `2d`. Sem ele, o início é por comando.
long-name = Esse nome é longo demais: o limite é de { $limit } caracteres.
bad-variant = Essa não é uma variante deste jogo. Escolha { LIST($names, type: "disjunction") }.
nothing-to-collect = `collect` serve para competições de programas. Este jogo é jogado por pessoas, então tire essa opção.
no-variants = Este jogo não tem variantes, então tire `variant`.
delay-minutes = m min minuto minutos
delay-hours = h hora horas
delay-days = d dia dias
delay-weeks = sem semana semanas
about-tournament = Faça um torneio neste canal
about-create = Abra as inscrições de um torneio; exige Gerenciar servidor ou Gerenciar eventos
about-format = Quem enfrenta quem; mata-mata por padrão
about-name = O nome do torneio
about-pace = O tempo por turno; 1 dia por padrão
about-starts = Um prazo, como 2h ou 3d; sem ele, o início é por comando
about-variant = As condições das partidas; partida curta por padrão
about-collect = Em competição de programas: você recebe os programas no fim, e a inscrição avisa isso
about-start = Feche as inscrições e comece agora
about-standings = Veja a classificação e a sua situação
about-withdraw = Saia do torneio ou, se for da organização, retire alguém
about-player = Quem retirar; você, por padrão
about-cancel = Cancele o torneio
about-export = Receba a classificação e os resultados em arquivos CSV
