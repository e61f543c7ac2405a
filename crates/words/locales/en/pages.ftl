### What the site's pages share. These areas are written into the pages, and never downloaded.
###
### A paragraph, heading or cell is HTML, and may hold <strong>, <em> and <a>. A title, description,
### label or caption is plain text.

page-app-name = { -brand }
page-app-description = Canfield and British Canister solitaire, with deals that are proven winnable.
page-share-picture = A fan of playing cards on a green cloth

## The front page

page-front-title = { -brand }: Canfield and British Canister solitaire, free online
page-front-description = Play Canfield and British Canister solitaire with deals that are proven winnable. Free, with no account and no adverts, and it works offline.
page-front-heading = Solitaire that you know can be won
page-front-intro = { -brand }'s solver has won every graded and daily deal before you see it. It can give you a hint, or find the move where a game went wrong. After one visit it all works offline.

## Before the table appears

page-loading = Shuffling…
page-failed = The game could not be loaded. Check your connection and reload the page.
page-too-old = This browser is too old for the game, or has WebAssembly switched off. { -brand } needs Chrome or Edge 108, Safari 16.4 or Firefox 121, or later. You can still read the rules.
page-no-script = Playing needs JavaScript. The rules do not.

## The footer

page-footer-games = Games
page-footer-languages = Languages
page-footer-free = <a href="{ $root }">{ -brand }</a> is free software, with no accounts, adverts or cookies.
page-footer-feedback = Send feedback

## A game's pages. $title, $blurb and $brief are the messages of those names in the game's own area.

page-game-title = { $title }: play free online, with rules and strategy · { -brand }
page-game-description = { $blurb } Play deals that are proven winnable, with no adverts.
page-how-to-play = How to play { $title }
page-back-to-table = Back to the table
page-rules-title = { $title }: rules, strategy and odds · { -brand }
page-rules-description = How to play { $game } patience. { $brief }
page-play = Play { $game }
page-demonstration = Watch a short demonstration
page-layout = Layout
page-rules = Rules
page-strategy = Strategy
page-odds = The true odds
page-other-canisters = How it differs from the other Canisters
page-questions = Common questions
page-all-winnable = Can every deal here be won?
page-canister-layout-shows = The layout of a Canister, described below

## The odds. $about is a page-odds-about, and $interval is one of the two kinds of interval.

page-odds-perfect = About <strong>{ $about }</strong> can be won with perfect play and every card known. Our solver's survey puts the share between { $interval }.
page-odds-about = { $count ->
    [one] { $won } shuffle in { $among }
   *[other] { $won } shuffles in { $among }
}
page-interval-percent = { $low }% and { $high }%
page-interval-million = { $low } and { $high } in a million
page-number = { $number ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
   *[other] { $number }
}

## The table of the three Canisters

page-canisters = The three Canisters
page-canisters-game = Game
page-canisters-build = Build down in
page-canisters-moves = What moves
page-canisters-spaces = Empty columns
page-canisters-alternating = Alternating colours
page-canisters-any-suit = Any suit
page-canisters-one-card = One card
page-canisters-any-run = Any run
page-canisters-kings = Kings only
page-canisters-anything = Any card or run

## Labels in the diagrams

page-diagram-column = Column
page-diagram-columns = Columns
page-diagram-foundations = Foundations
page-diagram-this-pass = This pass
page-diagram-next-pass = The next, if you play the Queen
