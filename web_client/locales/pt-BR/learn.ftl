### Model-translated from the English. Corrections are welcome: see docs/languages.md.

learn-tab = Guia
learn-title = Aprenda Spider
learn-lead = As regras levam um minuto. Quatro naipes, uma vida inteira.
learn-take-lesson = Fazer a lição
learn-chapters = Capítulos

learn-example-run = Um só naipe, em ordem: as três se movem juntas.
learn-example-mixed = As de copas podem ficar sobre a de espadas, mas ela não se move com elas.
learn-example-broken = Fora de ordem, após uma distribuição: só a dama pode se mover.

learn-rules = As regras
learn-rules-lead = Das 104 cartas, 54 ficam em dez colunas, a maioria virada para baixo, e 50 esperam no monte. Para vencer, forme oito sequências do rei ao ás, cada uma de um só naipe.
learn-rules-rank = <b>Uma carta vai sobre qualquer outra um valor acima.</b> Para isso, o naipe não importa. Nada vai sobre um ás.
learn-rules-run = <b>Uma sequência se move inteira se for de um só naipe.</b> Você pode levar tudo ou só a parte de baixo.
learn-rules-gap = <b>Uma coluna vazia aceita tudo.</b> Um rei não pode ir para nenhum outro lugar.
learn-rules-turn = <b>Uma carta oculta vira quando fica livre.</b> No começo, são 44.
learn-rules-deal = <b>Uma distribuição põe uma carta em cada coluna.</b> Você tem cinco. Antes, preencha as colunas vazias, a menos que restem menos de dez cartas.
learn-rules-clear = <b>Uma sequência do rei ao ás de um só naipe sai na hora.</b> Isso libera as cartas de baixo.
learn-rules-undo = <b>Você pode desfazer à vontade.</b> Vale para jogadas, distribuições e sequências completas. O anfitrião de uma sala pode proibir desfazer o que mostrou uma carta nova.

learn-scoring = Pontuação e corridas
learn-scoring-lead = Você começa com 500. Cada jogada custa 1 e cada sequência completa rende 100, então vencer em 110 jogadas dá 1.190.
learn-scoring-undo = <b>Desfazer também custa uma jogada.</b> Mover e desfazer deixa você com 498. Distribuir é de graça, e ao desfazer uma sequência completa você devolve os 100.
learn-scoring-same-cards = <b>Em uma corrida, todos têm as mesmas cartas.</b> Ninguém mexe nas suas. Os vencedores são ordenados por pontuação e depois por tempo, então terminar antes não garante o primeiro lugar.
learn-scoring-progress = <b>Avançar vale mais que esperar.</b> Quem não termina é classificado por sequências completas, depois por menos cartas ocultas e só então por pontuação.
learn-scoring-closing = <b>A primeira vitória inicia o prazo final.</b> Os outros costumam ter mais três minutos, ou metade do tempo do vencedor, se for maior.
learn-scoring-par = <b>O par é a melhor pontuação do solucionador.</b> Ele vê todas as cartas ocultas, então chegar perto já é jogar muito bem.

learn-ways = Modos de corrida
learn-ways-lead = Em qualquer modo, todos recebem a mesma mão, e o servidor confere cada jogada.
learn-ways-quick = <b>Uma corrida rápida começa em segundos.</b> Você joga com quem estiver por aqui, e os bots ocupam as vagas livres. Vale para o ranking.
learn-ways-sprint = <b>Um sprint é uma corrida rápida curta.</b> Vence quem completar três sequências primeiro. Com dois ou quatro naipes, basta uma.
learn-ways-friends = <b>Jogue com amigos na sua própria sala.</b> Mande o link e comece quando eles chegarem.
learn-ways-challenge = <b>No desafio, ninguém precisa estar online na mesma hora.</b> Cada um joga uma vez enquanto ele está aberto, ao lado dos jogos de quem veio antes.
learn-ways-series = <b>Uma série soma corridas até sair um campeão.</b> Você ganha um ponto por jogar e mais um por pessoa que superar. Uma liga é uma série de desafios.
learn-ways-daily = <b>A mão do dia é a mesma para todos.</b> Vale sua primeira tentativa, e o calendário guarda os dias anteriores.

learn-one-suit = Um naipe
learn-one-suit-lead = Toda sequência pode se mover, então o segredo é virar cartas sem desperdiçar jogadas.
learn-one-suit-turn = <b>Escolha a jogada que vira uma carta.</b> Se houver várias, ataque a coluna com menos cartas ocultas.
learn-one-suit-high = <b>Mova primeiro as cartas altas.</b> Ponha o 9 no 10 antes de pôr o 8 no 9, e o 8 só se move uma vez.
learn-one-suit-gap = <b>Esvazie uma coluna logo.</b> Um espaço permite tirar o que atrapalha e pôr tudo em ordem.

learn-two-suits = Dois naipes
learn-two-suits-lead = Agora uma carta sobre outro naipe trava as de baixo. Só misture se for ganhar algo.
learn-two-suits-suit = <b>Faça primeiro as jogadas do mesmo naipe.</b> Elas não tiram sua liberdade e podem revelar algo melhor.
learn-two-suits-mess = <b>Deixe a bagunça em poucas colunas.</b> Ponha as cartas avulsas em uma ou duas colunas longas e mantenha as curtas fáceis de esvaziar.
learn-two-suits-sort = <b>Organize enquanto tiver um espaço.</b> Deixe ali parte de uma sequência mista, leve o resto para o próprio naipe e recupere o espaço.

learn-four-suits = Quatro naipes
learn-four-suits-lead = Só um em cada quatro encaixes é do mesmo naipe. Você vai ter de misturar, e só os espaços permitem separar de novo.
learn-four-suits-gap = <b>Um espaço vale mais que uma carta virada.</b> Antes de ocupá-lo de vez, faça todas as jogadas que o usam e o deixam livre de novo.
learn-four-suits-high = <b>Se precisar misturar, comece pelo alto.</b> Uma dama sobre um rei de outro naipe ainda aceita uma sequência longa. Um 2 sobre um 3 de outro naipe, só um ás.
learn-four-suits-count = <b>Conte um naipe antes de ir atrás dele.</b> Se os treze valores estão à vista, pode valer a pena desmontar outras colunas para completá-lo.
learn-four-suits-tidy = <b>Arrume antes de cada distribuição.</b> Dez cartas novas vão cobrir tudo, e sequências arrumadas são as mais fáceis de resgatar.

learn-mistakes = Erros comuns
learn-mistakes-lead = A maioria das derrotas vem de uma jogada que parecia inofensiva.
learn-mistakes-deal = <b>Distribuir cedo demais.</b> Olhe as dez colunas mais uma vez. Uma distribuição enterra todas as jogadas que você não viu.
learn-mistakes-move = <b>Mover só por mover.</b> Uma jogada que não vira, não junta nem abre nada só custa um ponto.
learn-mistakes-king = <b>Pôr um rei no seu único espaço.</b> Ele fica ali até a sequência se completar. Faça isso quando liberar algo que valha a coluna.
learn-mistakes-ace = <b>Cobrir uma carta útil com um ás.</b> Essa coluna não aceita mais nada até o ás sair.
learn-mistakes-undo = <b>Desfazer sem fazer as contas.</b> Uma espiada custa dois pontos. É barato por uma vitória, e caro em uma corrida apertada.

learn-expect = O que esperar
learn-expect-lead = Aqui as mãos têm solução, a menos que você desative isso. Existe um caminho, mas nem sempre dá para vê-lo: o solucionador conhece as cartas ocultas.
learn-expect-one = <b>Um naipe:</b> com um pouco de cuidado, você vence quase sempre.
learn-expect-two = <b>Dois naipes:</b> no começo você vai perder bastante, e com prática vai vencer a maioria.
learn-expect-four = <b>Quatro naipes:</b> quem joga bem vence cerca de um jogo em três, sem desfazer. Perder é normal, e na corrida conta até onde você chegou.
