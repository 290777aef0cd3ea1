language-name = Português (Brasil)
discord-locales = pt-BR

## Buttons

button-play = Jogar
button-accept = Aceitar
button-decline = Recusar
button-withdraw = Retirar
button-resume = Retomar
button-remove = Seguir sem quem atrasou
button-claim = Reivindicar a vitória
button-rematch = Revanche
button-play-again = Jogar de novo
button-confirm = Confirmar
button-back = Voltar
button-hint = Dica
button-play-hint = Jogar essa
button-take-back = Desfazer
button-refresh = Atualizar

## Challenges and threads

challenge-to-one = ⚔️ { $from } desafia { $to } para uma partida de **{ $game }**!
challenge-to-anyone = ⚔️ { $from } quer jogar **{ $game }**. Quem topa?
challenge-posted = Seu desafio foi publicado.
challenge-accepted = 🤝 { $to } aceitou o desafio de { $from } em **{ $game }**.
challenge-declined = { $to } recusou o desafio de { $from } em **{ $game }**.
challenge-withdrawn = { $from } retirou seu desafio em **{ $game }**.
challenge-expired = O desafio de { $from } em **{ $game }** não teve resposta a tempo.
challenge-closed = A moderação encerrou o desafio de { $from } em **{ $game }**.
challenge-swapped = Revanche, com os lados trocados.
challenge-over = O desafio de { $from } em **{ $game }** não está mais aberto.
challenge-expires = O desafio expira { $when }.
thread-name = { $game }: { $names }
thread-name-round = Rodada { $round }: { $names }
thread-opened = 🧵 Este canal está ocupado, então a partida de **{ $game }** com { $who } fica em { $thread }.
thread-opened-as-asked = 🧵 A partida de **{ $game }** com { $who } fica em { $thread }.
thread-first-post = 🧵 Esta partida tem uma postagem só dela. O tabuleiro vem a seguir.
thread-starting = Sua partida está começando.
thread-soon = Sua partida terá um tópico, mas o Discord está demorando para abri-lo: eu chamo você aqui.
thread-at = Sua partida terá um tópico, mas o Discord ainda não deixa abri-lo. Tento de novo { $when } e chamo você aqui: não precisa pedir outra vez.
thread-not-started = A partida de **{ $game }** com { $who } não pôde começar, porque este canal está ocupado.
no-thread-permission = Não consigo abrir um tópico: a moderação pode me dar as permissões Criar tópicos públicos e Enviar mensagens em tópicos.
no-thread-forum-permission = Não consigo abrir outra postagem neste fórum: a moderação pode me dar as permissões Criar postagens e Enviar mensagens em postagens. Ou abra uma você e peça por lá.
no-thread-no-bot = Não consigo abrir um tópico: este servidor tem meus comandos, mas não meu usuário de bot. Peça em outro canal.
no-thread-private = Este tópico é privado, e um aberto por mim não seria. Crie outro tópico privado e peça por lá, ou aguarde.
no-thread-too-many = Não consigo abrir um tópico: este servidor tem tópicos ativos demais. A moderação pode fechar alguns.
no-thread-not-here = O Discord não me deixa abrir tópicos aqui. Peça em um canal de texto, ou abra um tópico ou uma postagem e peça por lá.
no-thread-later = Faz horas que o Discord não me deixa abrir um tópico. Peça de novo em outro canal.

## Around the board

versus = x
game-title = **{ $game }**: { $names }
game-your-turn = { $who }, sua vez.
game-to-play = Vez de { $who }.
game-waiting-for = Aguardando { $who }.
game-paused-by = ⏸️ { $who } pausou a partida.
game-paused = A partida está pausada. Qualquer jogador pode retomá-la com `/game resume`.
game-resumed-by = ▶️ { $who } retomou a partida.
game-over = A partida terminou.
game-earlier = Antes:
game-thinking = { $who } está pensando…
game-daily-over = Essa foi sua tentativa do dia. Uma nova rodada abre à meia-noite UTC.
game-relocated-by = 📦 { $who } trouxe a partida para este canal.
game-exported = Aqui está a partida como você a vê.
done = Pronto.
game-posted-late = 🕓 Publicado com atraso: isto aconteceu { $when }.
game-same-board = Nada mudou desde que isto apareceu aqui, há menos de um minuto, então só você está vendo.
game-taken-back = ↩️ { $who } desfez sua última jogada.
game-old-copy = Uma cópia anterior do tabuleiro.
game-round = 🏆 Torneio, rodada { $round }
game-round-replay = 🏆 Torneio, rodada { $round }: nova partida após empate, com os lados trocados
game-tournament-call = { $who }: a partida de vocês é aqui.
game-new-thread = 📦 O tópico desta partida foi trancado ou excluído, então ela continua aqui.
game-since = 🕓 Desde sua última jogada, { $when }: { $move }

## The computer

computer-name = Bot { LOWERCASE($level) }
preview-confirm = 🔎 **Jogar isto?** { $move }
preview-hint = 💡 **Dica:** { $move }
preview-no-reason = É o que o computador jogaria no seu melhor nível, sabendo só o que você sabe.
hint-under-way = Ainda estou calculando sua última dica.
hint-busy = Estou pensando em partidas demais agora. Peça de novo em um minuto.
practice-begun = Treino: só você vê. Se esta mensagem sumir, `/games` abre o treino de novo.
practice-reopened = Este é o treino que você tinha começado. Para começar outro, desista dele antes com `/game resign`.
practice-idle = Você não tem uma partida desse jogo neste canal, então nada foi jogado. Aqui está o treino que você deixou.

## Offers

offer-made-draw = 🤝 { $from } propõe empate a { $to }. A proposta vale até a próxima jogada.
offer-agree-draw = Aceitar o empate
offer-made-pause = ⏸️ { $from } pede uma pausa a { $to }. Até haver acordo, o relógio corre.
offer-agree-pause = Aceitar a pausa
offer-agreeing = Quem já aceitou: { $who }
offer-open-draw = 🤝 { $who } propõe empate.
offer-declined-draw = { $who } recusou o empate.
offer-decline-draw = Recusar o empate
offer-open-pause = ⏸️ { $who } pede uma pausa.
offer-declined-pause = { $who } recusou a pausa.
offer-decline-pause = Recusar a pausa
offer-made-takeback = ↩️ { $from } pede a { $to } para desfazer a última jogada que fez. A partida deixaria de ser ranqueada.
offer-open-takeback = ↩️ { $who } pede para desfazer sua última jogada, e a partida deixaria de ser ranqueada.
offer-agree-takeback = Deixar desfazer
offer-decline-takeback = Não deixar desfazer
offer-declined-takeback = { $who } não deixou desfazer a jogada.
offer-made-hint = 💡 { $from } pede a { $to } para liberar as dicas do computador, para todos e até o fim da partida. Ela deixaria de ser ranqueada.
offer-open-hint = 💡 { $who } pede para liberar as dicas, e a partida deixaria de ser ranqueada.
offer-agree-hint = Liberar dicas
offer-decline-hint = Recusar dicas
offer-declined-hint = { $who } recusou as dicas.
offer-hints-allowed = 💡 { $who }, as dicas estão liberadas a partir de agora, para todos. A partida não é ranqueada.
offer-answer-under-board = `/board` tem os botões para responder.
offer-answer-there = Não consigo anunciar sua resposta daqui. Responda com `/games` em { $where }
offer-continue-first = O canal dessa partida foi trancado ou não existe mais. Mova a partida com o botão dela em `/games` e depois responda.
offer-answered = Sua resposta foi dada, em { $where }

## Clocks and reminders

pace-10m = 10 minutos por turno
pace-1d = 1 dia por turno
pace-3d = 3 dias por turno
pace-none = Sem relógio
clock-deadline = ⏳ Fim do prazo: { $when }
clock-reminder = ⏰ { $who }, ainda é sua vez.
clock-runs-out = Seu tempo acaba { $when }.
clock-direct-reminder =
    ⏰ Sua partida de { $game } está esperando sua jogada: { $where }
    -# `/settings` desativa estas mensagens.
clock-dms-closed = Não consegui enviar isto por DM, então parei de tentar. Abra suas DMs e depois use `/settings`.
clock-left = { $who }, { $gone } saiu do servidor. Se não voltar para jogar, você poderá reivindicar a vitória com `/game claim` { $when }.
clock-overdue = ⌛ O tempo de { $late } acabou. { $who }, você pode reivindicar a vitória com `/game claim` ou esperar: até lá, a jogada ainda pode ser feita.
clock-both-late = ⌛ { $who }, o tempo de vocês dois acabou. Continuem jogando ou encerrem a partida com `/game close`.
clock-overdue-in-group = ⌛ Tempo esgotado: { $late }. { $who }, qualquer um de vocês pode usar `/game claim` para seguir sem quem atrasou, ou esperar.
clock-all-late = ⌛ { $who }, o tempo de todos vocês acabou. Continuem jogando ou encerrem a partida com `/game close`.
clock-forfeit = ⌛ { $who }, seu tempo acabou. Se não jogar, você perde esta partida do torneio por W.O. { $when }, ou antes, se seu oponente reivindicar a vitória.
clock-stranded = o canal dela está fechado, então use `/games` no servidor para continuar em outro.

## The end of a game

ended-resigned = 🏳️ { $who } desistiu.
ended-agreed = Os dois jogadores concordaram em parar aqui.
ended-claimed = ⌛ O tempo acabou, e { $who } reivindicou a vitória.
ended-closed = 🔒 { $who } encerrou a partida.
ended-closed-by-moderator = 🔒 A moderação encerrou a partida.
ended-abandoned = 🔒 Ninguém joga há 30 dias, então a partida foi encerrada.
ended-all-agreed = Todos concordaram em parar aqui.
ended-forfeit = { $count ->
        [one] ⌛ { $who } não jogou a tempo e perde por W.O.
       *[other] ⌛ Ninguém jogou a tempo, então { $who } perdem por W.O.
    }
ended-withdrew = { $count ->
        [one] 🏳️ { $who } está fora do torneio e perde por W.O.
       *[other] 🏳️ { $who } estão fora do torneio.
    }
result-removed = ⌛ O tempo acabou, e { $who } tirou { $late } da partida.
result-wins = 🏆 { $who } venceu!
result-share-win = 🏆 { $who } dividem o primeiro lugar.
result-drawn = 🤝 Deu empate.
result-good-game = Boa partida, { $who }!
unrated-imported = Não ranqueada: começou de uma posição importada.
unrated-short = Não ranqueada: cada jogador precisa jogar duas vezes.
unrated-closed = Não ranqueada: ficou sem resultado.
unrated-computer = Não ranqueada: foi contra o computador.
unrated-takeback = Não ranqueada: uma jogada foi desfeita.
unrated-hint = Não ranqueada: as dicas foram liberadas.
unrated-erased = Não ranqueada: um jogador excluiu seus dados.
unrated-limit = Não ranqueada: estes jogadores já tiveram hoje (UTC) seus 3 resultados ranqueados entre si neste jogo.
unrated-damaged = Não ranqueada: um rating salvo está ilegível. Quem hospeda o bot pode encontrá-lo com `tourelle doctor`.
passed-over-short = O rating de quem não jogou duas vezes não muda.
passed-over-erased = Quem excluiu seus dados fica fora do rating.
passed-over-limit = Entre jogadores que já tiveram hoje (UTC) seus 3 resultados ranqueados juntos, a partida não conta para o rating.

## /leaderboard, /game replay and /games

ranking-daily = ### 🏆 { $game }: ranking do dia
ranking-no-daily-winner = Ninguém conseguiu ainda.
ranking-heading = ### 🏆 Ranking de { $game }
ranking-record = { $wins } V, { $draws } E, { $losses } D
ranking-no-ratings = Nenhuma partida ranqueada de { $game } terminou neste servidor ainda. `/help game:{ $id }` mostra como começar uma.
replay-heading = 🎞️ Replay de { $heading }
replay-alt = Uma animação da partida inteira de { $game }. Ela termina assim:
replay-ready = Aí vem o replay.
replay-busy = Estou desenhando replays demais agora. Tente de novo em um minuto.
replay-too-large = Esse replay passa do limite de envio deste servidor. `/board` mostra como a partida terminou.
replay-under-way = Ainda estou desenhando seu último replay. Peça outro quando ele for publicado.
games-heading = ### Suas partidas neste servidor
games-none = Você não tem partidas neste servidor. `/help` mostra como começar uma.
games-more = …e mais { $count }.
games-practice = 🎯 Treino em andamento: { LIST($games) }.
games-against = **{ $game }** contra { $who }
games-state-mine = sua vez
games-state-theirs = vez do oponente
games-state-paused = pausada
games-state-invited = desafia você
games-state-inviting = desafio enviado
games-state-seated = aguardando em uma mesa
games-state-starting = aguardando o tópico
games-continue-here = Continuar a partida { $number } aqui

## Questions

ask-against = **{ $game }** contra { $who }
ask-daily = sua rodada do dia de **{ $game }**
ask-practice = seu treino de **{ $game }**
ask-resign = 🏳️ Desistir de { $match }?
ask-which = De qual você está falando?
ask-rated = A partida é ranqueada e conta como derrota.
ask-unrated = A partida não é ranqueada.
ask-others-play-on = Os outros continuam sem você.
ask-only-attempt = Não há segunda tentativa nesta rodada.
ask-resign-button = Desistir
ask-resign-daily-button = Desistir da rodada do dia
ask-withdraw = Retirar o desafio de { $game }
ask-leave-table = Sair da mesa de { $game }
ask-decline = Recusar o desafio de { $game }
ask-keep-playing = Continuar jogando
ask-here-button = { $game }, neste canal
ask-daily-button = Rodada do dia: { $game }
ask-practice-button = Treino: { $game }
ask-resign-practice-button = Desistir do treino: { $game }
ask-buttons-only = A rodada do dia só se joga com os botões. Aqui está ela.
ask-reopen-daily = A rodada do dia se joga com os botões: escolha isto para reabri-la
ask-daily-under-way = 🧩 Sua rodada do dia de **{ $game }** está em andamento: `/{ $id } daily` a reabre.
ask-close = 🔒 Isto encerra a partida do canal para todos: { $match }. Para desistir da sua rodada do dia ou do seu treino, use `/game resign`.
ask-close-button = Encerrar a partida do canal
ask-channel-game = A partida do canal: { $match }
ask-challenge = Desafio { $number }: **{ $game }**, { LIST($who) }
ask-close-challenge-button = Encerrar o desafio { $number }
ask-challenge-closed = O desafio foi encerrado.
ask-cancel = Cancelar
ask-closed = A partida foi encerrada.
ask-resigned = Você desistiu.
ask-unchanged = Nada mudou.

## Refusals

refusal-thread-awaited = Essa partida já está a caminho. Chamo você aqui assim que o Discord me deixar abrir o tópico.
refusal-same-challenge = Você já fez este desafio, e ele está aguardando resposta: { $link }
refusal-same-game = Essa partida já começou: { $link }
refusal-too-many-challenges = { $limit ->
        [one] Você tem { $limit } desafio pendente neste servidor, que é o limite. Ele aparece em `/games`: retire-o antes.
       *[other] Você tem { $limit } desafios pendentes neste servidor, que é o limite. Eles aparecem em `/games`: retire um antes.
    }
refusal-too-many-games = { $limit ->
        [one] Você tem { $limit } partida em andamento neste servidor, que é o limite. Ela aparece em `/games`: termine-a antes.
       *[other] Você tem { $limit } partidas em andamento neste servidor, que é o limite. Elas aparecem em `/games`: termine uma antes.
    }
refusal-challenger-full = { $limit ->
        [one] Quem desafiou tem { $limit } partida em andamento neste servidor, que é o limite. Aceite quando ela terminar.
       *[other] Quem desafiou tem { $limit } partidas em andamento neste servidor, que é o limite. Aceite quando uma terminar.
    }
refusal-unknown-viewers = Sem meu usuário de bot neste servidor, não sei quem vê o canal dessa partida, então não posso trazê-la para cá. Continue por lá, ou em um tópico privado.
refusal-wider-place = Essa partida começou em um lugar privado, e mais gente pode ver este aqui. Continue em um tópico privado, ou em um canal com as mesmas pessoas.
refusal-no-game = Não há partida neste canal. `/help` mostra como começar uma.
refusal-game-over = A partida deste canal terminou. `/board` mostra como acabou, e um novo desafio começa outra.
refusal-daily-over = Essa tentativa da rodada do dia terminou. Você tem uma por rodada.
refusal-practice-over = Esse treino terminou. Um desafio com `private` começa outro.
refusal-private-opponent = `private` serve para jogar contra o computador. Tire essa opção ou `opponent`.
refusal-private-thread = Uma partida privada não publica nada, então não precisa de tópico. Tire `private` ou `thread`.
refusal-answer-awaited = Você já pediu, e a resposta ainda não veio.
refusal-nothing-to-take-back = Você não tem jogada para desfazer.
refusal-no-takeback = Não dá para desfazer jogadas em { $game }.
refusal-no-takeback-between-people = Em { $game }, uma jogada revela o que não dá para esconder de novo, então só pode ser desfeita contra o computador.
refusal-no-hint = O computador não joga { $game }, então não tem dica para dar.
refusal-hint-out-of-turn = A dica é para a sua vez. Peça de novo quando ela chegar.
refusal-match-gone = Essa partida terminou ou foi para outro canal. `/games` lista as suas.
refusal-too-many-posts = Você me fez publicar muita coisa no último minuto. Tente de novo { $when }; suas jogadas seguem valendo normalmente.
refusal-not-your-game = Você não está nesta partida. Use `/board` para assistir.
refusal-paused = A partida está pausada. Retome com `/game resume`.
refusal-not-paused = A partida não está pausada. Toque em **Jogar** abaixo do tabuleiro, ou use `/hand`.
refusal-challenge-self = Você não pode se desafiar. Escolha outra pessoa, ou não indique oponente para que qualquer um possa aceitar.
refusal-challenge-gone = Esse desafio não está mais aberto.
refusal-own-challenge = Este desafio é seu: outra pessoa precisa aceitar.
refusal-answer-there = Não consigo fazer isso daqui. Use os botões do próprio convite, em { $link }
refusal-table-gone = Essa mesa já começou ou fechou. `/lobby` mostra o que está aberto.
refusal-already-seated = Você já tem lugar nesta mesa. Chamo você quando começar.
refusal-not-seated = Você não tem lugar nesta mesa.
refusal-seats-kept = Os lugares que restam estão reservados para os convidados. `/lobby` mostra o que está aberto.
refusal-not-your-table = Esta mesa é de { $who }, e só essa pessoa pode começar antes ou adicionar um computador.
refusal-too-few-seated = Este jogo precisa de pelo menos { $limit } jogadores. Espere alguém entrar, ou adicione um computador, se a mesa oferecer.
refusal-not-your-challenge = Só quem desafiou pode retirar este desafio, e só quem o recebeu pode recusar.
refusal-stale-menu = Essa escolha é de um turno anterior, que você já jogou. Use os botões abaixo da imagem mais recente.
refusal-stale-offer = Essa proposta expirou ou já foi respondida. `/board` mostra como está a partida.
refusal-offer-declined = Essa proposta foi recusada. Você pode refazê-la depois da próxima jogada.
refusal-own-offer = Esta proposta é sua: seu oponente é quem precisa aceitar.
refusal-already-offered = Você já propôs empate neste turno.
refusal-already-done = Isso já foi feito. `/board` mostra a partida.
refusal-not-your-turn = Não é sua vez: é a vez de { $who }.
refusal-meant-for = Este desafio é para { $who }. Você pode fazer o seu em outro canal.
refusal-challenge-waiting = Nenhuma partida começou aqui: um desafio de { $who } aguarda resposta. Veja-o com `/board`, para aceitar ou retirar.
refusal-busy = Este canal está ocupado com uma partida de { $game }. Use outro canal, ou espere ela terminar.
refusal-other-game = O jogo deste canal é { $game }: use `/{ $id }` ou `/hand`.
refusal-challenge-bot = Outros bots não aceitam desafios. Escolha uma pessoa, ou a mim, ou não indique oponente para que qualquer um possa aceitar.
refusal-file-too-large = Esse arquivo passa do limite de { $kib } KiB. Envie um menor.
refusal-file-unreadable = Não consegui ler esse arquivo. Salve como texto simples e anexe de novo.
refusal-already-asked = Você já pediu uma pausa neste turno. `/game export` entrega a partida em um arquivo.
refusal-no-opponent = Para isso, o oponente precisa ser uma pessoa. `/game resign` termina esta partida.
refusal-level-and-opponent = `level` serve para jogar contra o computador. Tire essa opção ou `opponent`.
refusal-attempt-used = Você já usou a tentativa de hoje. Uma nova rodada abre à meia-noite UTC.
refusal-own-turn = A partida está esperando você, então não há o que reivindicar. Toque em **Jogar** abaixo do tabuleiro.
refusal-both-late = O tempo de vocês dois acabou, então ninguém pode reivindicar a vitória. Continuem jogando ou usem `/game close`.
refusal-all-late = O tempo de todos vocês acabou, então ninguém pode reivindicar a vitória. Continuem jogando ou usem `/game close`.
refusal-not-late = Seu oponente ainda tem tempo. Se não jogar, você poderá reivindicar { $when }.
refusal-cannot-close = Só a moderação pode encerrar uma partida, a menos que os dois jogadores estejam atrasados. Quem joga pode desistir com `/game resign` ou propor empate com `/game draw`.
refusal-own-match = Você está nesta partida, então não pode encerrá-la, mesmo sendo da moderação. Use `/game resign`, ou peça a outra pessoa da moderação.
refusal-own-match-left = Você jogou nesta partida, então não pode encerrá-la, mesmo sendo da moderação. Deixe os outros terminarem, ou peça a outra pessoa da moderação.
refusal-nothing-finished = Este canal não tem nenhuma partida terminada salva, então não há replay.
refusal-not-your-rematch = Só quem jogou essa partida pode pedir revanche. `/help` mostra como começar a sua.
refusal-opponent-gone = Os dados do seu oponente foram excluídos, então não há a quem pedir. Faça um novo desafio.
refusal-not-stranded = Essa partida não precisa mais mudar de lugar. `/games` mostra onde ela está.
refusal-no-tournament = Este canal não tem torneio. `/lobby` lista os do servidor, e `/tournament create` cria um.
refusal-tournament-here = Este canal já tem um torneio. Use outro canal, ou cancele-o com `/tournament cancel`.
refusal-tournament-over = Esse torneio terminou. `/tournament standings` mostra como acabou.
refusal-tournament-started = Esse torneio já começou. Acompanhe com `/tournament standings`, ou saia com `/tournament withdraw`.
refusal-tournament-place = Um torneio abre um tópico para cada partida, então crie-o em um canal de texto ou de anúncios, não em um tópico.
refusal-tournament-threads = Um torneio publica aqui e abre tópicos sozinho. Para isso, preciso do meu usuário de bot no servidor, com Enviar mensagens, Criar tópicos públicos e Enviar mensagens em tópicos neste canal.
refusal-already-entered = Você já está neste torneio.
refusal-not-entered = Não há quem retirar: esse membro não está jogando este torneio.
refusal-too-few-entrants = Um torneio precisa de pelo menos dois jogadores. Espere mais gente entrar, ou cancele com `/tournament cancel`.
refusal-too-few-programs = Menos de dois inscritos ainda têm um programa. Espere que enviem de novo, ou cancele a competição com `/tournament cancel`.
refusal-tournament-full = Este torneio está lotado: o limite é { $limit }.
refusal-not-in-tournament = Isso não vale em partida de torneio. Você pode continuar, propor empate com `/game draw` ou desistir com `/game resign`.
refusal-servers-only = As partidas acontecem nos canais de um servidor. Tente de novo por lá.
refusal-unknown = Esse comando ou botão está desatualizado. Digite `/` para ver os comandos atuais.
refusal-store-failed = Não consegui acessar minhas partidas salvas, então a jogada não foi feita e nada mudou. Tente de novo daqui a pouco.
refusal-damaged = A partida salva deste canal está corrompida. Ela fica guardada para quem hospeda o bot examinar; enquanto isso, jogue em outro canal.
refusal-newer = A partida deste canal foi salva por uma versão mais nova do bot. Ela está a salvo: peça a quem hospeda o bot para atualizá-lo.
refusal-failed = Algo deu errado do meu lado. `/board` mostra como está a partida.

## The server’s setup

access-text = Não posso anexar arquivos aqui, então os tabuleiros que publico por conta própria saem em texto. A moderação pode me dar a permissão Anexar arquivos.
access-muted = Não posso publicar aqui por conta própria, então não haverá lembretes. A moderação pode me deixar ver este canal e enviar mensagens.
access-outside = Não estou neste tópico privado, então não haverá lembretes. É só me mencionar aqui que eu entro.
access-locked = Este tópico está trancado. A moderação pode destrancá-lo, ou `/games` leva a partida para outro canal.
access-gone = Esse canal foi excluído. A partida está a salvo e pode continuar em outro.
server-no-bot-user = ℹ️ Este servidor tem meus comandos, mas não meu usuário de bot. Dá para jogar, mas lembretes, tópicos e tudo o que publico por conta própria precisam dele, e as partidas daqui são excluídas após { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } sem comando nem toque. Alguém com Gerenciar servidor pode [adicionar o usuário de bot](<{ $link }>).
server-filtered = O AutoMod bloqueou o texto desta mensagem, talvez por causa de um nome.

## /settings and /privacy

settings-saved = ✅ Salvo.
settings-yours = ### Suas configurações
settings-servers = ### Configurações deste servidor
settings-line = - `{ $name }`: { $value }
settings-on = ativado
settings-off = desativado
settings-refused = desativado, porque suas DMs estavam fechadas: abra-as e ative de novo
settings-language-auto = O mesmo do servidor
settings-threads-busy = Quando o canal estiver ocupado
settings-threads-always = Sempre
settings-results-in = { $where } (escolha de novo para parar)
settings-cannot-post = Não posso publicar em { $where }. Permita que eu veja o canal e envie mensagens, ou escolha outro. Nada foi alterado.
settings-how-to-change = Use `/settings` com uma opção para alterá-la. As do servidor exigem Gerenciar servidor.
settings-needs-manage-server = Só quem tem Gerenciar servidor pode alterar as configurações do servidor. Nada foi alterado.
privacy-exported = Aqui está tudo o que guardo sobre você, de todos os servidores. De cada partida, só consta o que você via.
privacy-confirm =
    Isto exclui, em **todos os servidores**:
    - suas configurações, seus ratings, seu perfil com os troféus e suas posições nos rankings
    - suas partidas solo ou contra o computador, e suas tentativas e resultados nas rodadas do dia
    - seus programas de Beans, com logs e vídeos, e as partidas de Beans marcadas para eles
    - seu nome, das partidas que seus oponentes guardam e dos títulos dos meus tópicos

    Seus desafios são cancelados, e você desiste das partidas em andamento, que contam como derrotas. A tentativa do dia e as partidas ranqueadas de hoje continuam contando como usadas. As mensagens já publicadas ficam no Discord.
    { "**" }Não dá para desfazer.** `/privacy export` entrega uma cópia antes.
privacy-confirm-button = Excluir meus dados
privacy-cancel-button = Manter
privacy-deleting = Seus dados estão sendo excluídos. Não precisa fazer mais nada: eu termino mesmo que me reiniciem.
privacy-deleted = Seus dados foram excluídos. As mensagens já publicadas no Discord ficam onde estão.
privacy-partly-deleted = Seus dados foram excluídos, menos o que está em registros corrompidos. Listei-os no meu log para quem me hospeda, que pode removê-los.
privacy-policy = -# Política de privacidade: <{ $url }>
privacy-kept = Nada foi excluído.

## Descriptions of commands and options

about-opponent = Contra quem jogar; sem isto, qualquer um pode aceitar
about-hand = Veja sua mão e escolha uma jogada; ninguém mais vê
about-board = Mostre de novo a partida deste canal
about-help = Veja os jogos e leia as regras
about-which-game = Qual jogo
about-game = Ações para a partida deste canal
about-resign = Desista da partida ou retire seu desafio
about-draw = Proponha empate ou aceite a proposta do oponente
about-resume = Retome uma partida pausada
about-export = Receba a partida e as jogadas, como você as vê, em arquivos de texto
about-pace = O tempo por turno; 3 dias, salvo outra escolha do servidor
about-level = Jogue já contra o computador, neste nível
about-thread = Jogue em um tópico próprio
about-private = Treine contra o computador, em uma mensagem que só você vê
about-takeback = Desfaça sua última jogada, se os outros aceitarem; a partida deixa de ser ranqueada
about-hint = Veja o que o computador jogaria, se os outros aceitarem; a partida deixa de ser ranqueada
about-claim = Fique com a vitória quando o tempo do oponente acabar
about-close = Encerre a partida sem resultado: para a moderação, ou se os dois estiverem atrasados
about-replay = Publique a animação de uma partida terminada; por padrão, a última deste canal
about-games = Liste suas partidas neste servidor, primeiro as que esperam você
about-leaderboard = Mostre os melhores jogadores deste servidor
about-settings = Veja ou altere suas configurações e as do servidor
about-pings = Receba uma notificação quando for sua vez
about-dm-reminders = Receba lembretes também por mensagem direta
about-language = Servidor: o idioma das mensagens públicas
about-default-pace = Servidor: o tempo por turno quando o desafio não indica um
about-tidy = Servidor: apagar o tabuleiro anterior a cada turno
about-confirm = Veja cada jogada antes e confirme
about-threads = Servidor: quando uma partida ganha um tópico próprio
about-keep-boards = Servidor: manter as imagens dos turnos anteriores
about-results = Servidor: um canal que recebe todos os resultados; repita o mesmo para parar
about-privacy = Veja ou exclua o que o bot guarda sobre você
about-privacy-export = Receba em um arquivo tudo o que o bot guarda sobre você
about-privacy-delete = Exclua tudo o que o bot guarda sobre você, após confirmar

## A game that the host has taken out

suspension-match-suspended = { $who } O jogo `{ $game }` está fora deste bot por enquanto. A partida fica guardada, com o relógio parado, e continua quando o jogo voltar.
suspension-lobby-suspended = { $who } O jogo `{ $game }` está fora deste bot por enquanto. Seu desafio fica guardado até ele voltar.
suspension-match-restored = **{ $game }** voltou, e esta partida continua.
suspension-lobby-restored = { $who } **{ $game }** voltou, e seu desafio está de pé.
suspension-match-over = A partida de `{ $game }` neste canal terminou.
suspension-lobby-over = O desafio de `{ $game }` terminou.
suspension-listed = em espera até o jogo voltar a este bot
suspension-refusal = O jogo `{ $game }` está fora deste bot por enquanto. As partidas e os desafios ficam guardados e continuam quando ele voltar. Fale com quem hospeda o bot; a moderação pode liberar o canal com `/game close`.
