### A game's rules, and the menus that change them. Variants are named as in a Rules: line.

## Each rule as a sentence

rule-build =
    { $value ->
        [any-suit] Build down in any suit.
       *[alternate] Build down in alternating colours.
    }
rule-groups =
    { $value ->
        [run] Runs move together.
        [top-or-column] A top card or a whole column moves.
        [column] Only whole columns move.
       *[single] One card moves at a time.
    }
rule-spaces =
    { $value ->
        [kings] Only a King fills a space.
        [waste] The reserve, then the waste, fills a space.
       *[any] Any card fills a space.
    }
rule-spaces-waste-only = Only the waste's top card fills a space.
rule-returns =
    { $value ->
        [no] Foundation cards never come back.
       *[yes] Foundation cards may come back.
    }
rule-draw =
    { $count ->
        [1] Draw one card at a time.
       *[3] Draw three cards at a time.
    }
rule-redeals =
    { $count ->
        [0] There is no redeal.
        [1] There is one redeal.
       *[2] There are two redeals.
    }
rule-redeals-unlimited = Redeals are unlimited.
rule-build-on-base =
    { $value ->
        [no] Base-rank cards may not be built on.
       *[yes] Base-rank cards may be built on.
    }
rule-open-reserve = The whole reserve lies face up.
rule-no-refill = A space stays empty until you fill it.

## A setting's menu, and its choices

rule-label =
    { $key ->
        [groups] What may move
        [spaces] Empty columns take
        [returns] Cards come back from foundations
        [draw] Cards in a draw
        [build-on-base] Build on the base rank
        [redeals] Redeals
        [reserve] Reserve
        [refill] The reserve refills a space
       *[build] Build down in
    }
rule-choice =
    { $value ->
        [alternate] Alternating colours
        [any-suit] Any suit
        [single] One card
        [run] Any run
        [top-or-column] Top card or whole column
        [column] Only a whole column
        [any] Any card
        [kings] Kings
        [waste] The waste's top card
        [yes] Yes
        [no] No
        [unlimited] Unlimited
        [hidden] Face down
        [open] Face up
       *[number] { $value }
    }
