### Model-translated from the English. Corrections are welcome: see docs/languages.md.

lesson-back = Voltar
lesson-show = Mostrar
lesson-learn = Guia
lesson-play-on = Continuar

basics-offer = Primeira vez no Spider?
basics-offer-text = Aprenda enquanto espera. Sua vaga fica guardada, e a lição termina quando a corrida começar.
basics-offer-challenge = Aprenda primeiro. Seu relógio só começa quando você aperta Jogar.
basics-start = Lição de um minuto
basics-progress = Passo { $step } de { $steps }
basics-return = Voltar à sala
basics-other-move = Isso também vale. Por enquanto, siga o contorno laranja.
basics-move = Um valor acima
basics-move-text = Uma carta vai sobre qualquer outra um valor acima. Toque no 5 ou arraste-o até o 6. A carta de baixo vira.
basics-run = Sequências andam juntas
basics-run-text = Cartas em ordem do mesmo naipe se movem juntas. Pegue o 6 e o 5 pelo 6 e ponha-os no 7.
basics-gap = Coluna vazia aceita tudo
basics-gap-text = Você esvaziou uma coluna. Leve o rei para lá e vire mais uma carta.
basics-deal = Travou? Distribua
basics-deal-text = Toque no monte, acima das colunas. Ele distribui uma carta para cada coluna, cinco vezes por jogo.
basics-clear = Do rei ao ás
basics-clear-text = Ponha o 3, o 2 e o ás no 4 de espadas. Uma sequência completa de um só naipe sai da mesa.
basics-end = Você já pode jogar
basics-end-text = Complete sequências como essa para vencer. Todos recebem as mesmas cartas, e cada uma que você vira conta, mesmo sem terminar.

opening-title = Uma primeira abertura
opening-no-cards = As cartas não chegaram
opening-progress = Mão 13 · jogada { $step } de { $steps }
opening-score = Mão 13 · pontuação: { $score }
opening-other-move = Vale, mas tem coisa melhor.
opening-suit = Comece pelo mesmo naipe
opening-suit-text = Uma carta vai sobre qualquer outra um valor acima, mas só as do mesmo naipe se movem juntas. Ponha o 4 de paus no 5 de paus.
opening-choice = Dois lugares, um certo
opening-choice-text = O 9 de copas cabe em qualquer 10. No 10 de paus, ele prenderia essa carta. No 10 de copas, começa uma sequência.
opening-build = Continue montando
opening-build-text = Apareceu um valete de copas: lembre-se dele. Antes, junte o 8 de copas, para ter três seguidas.
opening-run = A sequência compensa
opening-run-text = O 10, o 9 e o 8 são de copas, então andam juntos. Pegue-os pelo 10 e ponha-os no valete.
opening-free = Outra carta de graça
opening-free-text = O 2 de ouros vai no 3 de ouros. Uma jogada no mesmo naipe vira uma carta sem tirar sua liberdade.
opening-clubs = De volta às cartas de paus
opening-clubs-text = Mover as de copas revelou um 6 de paus. Seu 5 e seu 4 vão juntos para lá, e mais uma carta vira.
opening-end = Seis cartas viradas, sem misturar
opening-end-text = Agora é preciso misturar. As quatro de copas na dama de paus revelam uma carta e custam pouco. As de ouros no 4 de paus também, mas enterram suas cartas de paus.
