### The captions of the demonstrations. The files in `crates/learn/data` name them, and hold the moves.

demo-american-canister-0 = A game under way. Every card is face up, and all 52 must reach the four foundations.
demo-american-canister-1 = An uncovered Ace starts a foundation.
demo-american-canister-2 = Columns build down in alternating colours: the red 5 goes on a black 6.
demo-american-canister-3 = Foundations climb in suit, from Ace to King.
demo-american-canister-4 = A run moves as one. The 9, 8 and 7 go together onto the black 10.
demo-american-canister-5 = Any card or run may fill an empty column. It need not be a King.
demo-american-canister-6 = That uncovered the 3 of clubs, which goes up.
demo-american-canister-7 = The top card of a foundation may come back. The 3 is more useful here…
demo-american-canister-8 = …holding the 2 of diamonds, which was covering its own Ace.
demo-american-canister-9 = The last Ace is free, and the 2 and the 3 can both follow.

demo-british-canister-0 = A game under way. Every card is face up, and all 52 must reach the four foundations.
demo-british-canister-1 = An uncovered Ace starts a foundation.
demo-british-canister-2 = Foundations climb in suit, from Ace to King.
demo-british-canister-3 = Columns build down in alternating colours: the black 7 goes on a red 8.
demo-british-canister-4 = Only one card moves at a time, so this 8 had to wait for the 7 to leave.
demo-british-canister-5 = That emptied a column, and only a King may fill it.
demo-british-canister-6 = The top card of a foundation may come back. The 3 of hearts is needed here…
demo-british-canister-7 = …to hold the 2 of spades, which was covering its own Ace.
demo-british-canister-8 = Now the Ace is free.
demo-british-canister-9 = The 2 follows it up, and the 3 of hearts can go home whenever you like.

demo-canfield-0 = The deal put a 7 on the first foundation, so in this game all four start from a 7.
demo-canfield-1 = Foundations climb in suit. The emptied column is refilled from the reserve at once.
demo-canfield-2 = Columns build down in alternating colours, and wrap: a red King goes on a black Ace.
demo-canfield-3 = Another 7 starts the second foundation.
demo-canfield-4 = Each column you empty takes one more card off the reserve. Clearing it is the heart of the game.
demo-canfield-5 = A whole column may move, or its top card alone, but never a part of it.
demo-canfield-6 = The reserve's top card can be played directly, too.
demo-canfield-7 = The stock turns three cards at a time, as often as you like. Only the top one can be played.
demo-canfield-8 = Play it, and the card beneath is yours…
demo-canfield-9 = …for a foundation or a column.

demo-canister-0 = A game under way. Every card is face up, and all 52 must reach the four foundations.
demo-canister-1 = An uncovered Ace starts a foundation.
demo-canister-2 = Columns build down in any suit, so a black 9 may go on a black 10.
demo-canister-3 = Foundations still climb in suit, from Ace to King.
demo-canister-4 = A run moves as one, whatever its suits. The 7, 6 and 5 go together onto the 8.
demo-canister-5 = Any card or run may fill an empty column.
demo-canister-6 = That uncovered the 4 of clubs, which goes up.
demo-canister-7 = The top card of a foundation may come back. The 4 is more useful here…
demo-canister-8 = …holding the 3 of spades, which was covering an Ace.
demo-canister-9 = The last Ace is free.

demo-superior-canfield-0 = The whole reserve lies face up, so you can plan. Only its top card can be played.
demo-superior-canfield-1 = Foundations climb in suit from the base, here a 7. The emptied column stays empty.
demo-superior-canfield-2 = Columns build down in alternating colours, and wrap: a red King goes on a black Ace.
demo-superior-canfield-3 = Another 7 starts the second foundation.
demo-superior-canfield-4 = Joining two columns makes a second space.
demo-superior-canfield-5 = Any card may fill a space, when you choose. Here it is the reserve's 2…
demo-superior-canfield-6 = …which takes a whole column, so the space is won back.
demo-superior-canfield-7 = The stock turns three cards at a time, as often as you like. Only the top one can be played.
demo-superior-canfield-8 = Play it, and the card beneath is yours.
demo-superior-canfield-9 = A space can take the waste's card too, long before the reserve is gone.
