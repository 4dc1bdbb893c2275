### Model-translated from the English. Corrections are welcome: see docs/languages.md.

why-wins = Assim se vence o jogo.
why-clears_run = Isso completa uma sequência.
why-turns_card = Isso revela uma carta na coluna { $column }.
why-empties_column = Isso esvazia a coluna { $column }.
why-joins_suit = Isso junta { $card } com { $onto }, do mesmo naipe.
why-fills_gap = Para distribuir, toda coluna precisa ter uma carta.
why-toward_win = Isso leva à vitória.
why-toward_run = Isso leva a completar uma sequência.
why-toward_card = Isso leva a virar uma carta na coluna { $column }.
why-toward_gap = Isso leva a esvaziar a coluna { $column }.
why-toward_suit = Isso leva a juntar { $card } com { $onto }, do mesmo naipe.
why-uncovers = Isso libera { $card }.
why-makes_room = Isso abre espaço para as próximas jogadas.
why-deal_now = Não vale a pena fazer mais nada antes da próxima fileira.
why-missed_win = Havia uma vitória certa a partir daqui.
why-missed_run = Dava para completar uma sequência a partir daqui.
why-dealt_over_card = Você distribuiu quando ainda dava para virar uma carta na coluna { $column }.
why-dealt_over_suit = Você distribuiu antes de juntar { $card } com { $onto }, do mesmo naipe.
why-dealt_early = Você distribuiu antes de arrumar, e a nova fileira enterrou essas jogadas.
why-spent_gap = Você gastou uma coluna vazia. O melhor caminho vira uma carta e mantém um espaço.
why-gap_for_card = A coluna vazia podia servir para virar uma carta na coluna { $column }.
why-gap_for_suit = A coluna vazia podia servir para juntar { $card } com { $onto }.
why-wrong_filler = Era melhor usar a coluna vazia para { $card }.
why-off_suit = Dava para pôr { $card } sobre { $onto }, do mesmo naipe, e mover tudo junto.
why-split_run = Você separou { $card } do próprio naipe, e isso quebrou uma sequência.
why-took_place = Sua jogada cobriu { $onto }, que fazia falta para { $card }.
why-buried_card = Sua jogada cobriu { $card }, que precisava sair antes.
why-missed_gap = Dava para esvaziar a coluna { $column }, e uma coluna vazia permite organizar as outras.
why-missed_suit = Era melhor juntar { $card } com { $onto }, do mesmo naipe.
why-missed_card = Sua jogada custou uma carta que dava para virar na coluna { $column }.
why-other_column = Era melhor virar primeiro a carta da coluna { $column }.
why-better_order = O melhor caminho deixa as colunas mais fáceis de organizar.
why-clean_win = Você venceu, e nenhuma jogada custou muito.
why-comeback = Você venceu a partir daqui, quando a chance era de só { $percent }%.
why-sound_stretch =
    { $count ->
        [0] A partir daqui, você fez { $count } jogadas seguidas sem perder quase nada.
        [one] A partir daqui, você fez { $count } jogada sem perder quase nada.
       *[other] A partir daqui, você fez { $count } jogadas seguidas sem perder quase nada.
    }
why-early_gap = Você esvaziou a coluna { $column } antes da segunda distribuição.
why-first_run = Aqui você completou sua primeira sequência.
why-turned_cards = Você virou { $count } das 44 cartas ocultas.
