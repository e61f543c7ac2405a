### The lessons. The files in `crates/learn/data` name these messages, and hold the positions that they speak of.

## British Canister, lesson 1

lesson-british-canister-1-title = First moves
lesson-british-canister-1-summary = Send cards up, build down, and fill a space.

lesson-british-canister-1-1 = To win, send each suit up to its foundation, from Ace to King. Tap the { CARD("AH") } twice, or drag it there. Then send up the 2 and 3 of hearts.
lesson-british-canister-1-1-after = Good. The { CARD("2H") } is next.
lesson-british-canister-1-1-after-2 = And now the { CARD("3H") }.
lesson-british-canister-1-1-done = Only a column's top card, the uncovered one, can move. The game is to dig out the card that you need.

lesson-british-canister-1-2 = A card can go on the next rank up, in the other colour. Tap the { CARD("7C") }, then the { CARD("8D") }, and send up the { CARD("AH") }.
lesson-british-canister-1-2-after = Now send the { CARD("AH") } up.
lesson-british-canister-1-2-done = That is called building. Cards move one at a time, never as a group.

lesson-british-canister-1-3 = Only a King may enter an empty column. Move the { CARD("KH") } out of the way, and send up the { CARD("TS") }.
lesson-british-canister-1-3-done = Those are the basic moves. The other lessons show how to choose between them.

## British Canister, lesson 2

lesson-british-canister-2-title = Count the parents
lesson-british-canister-2-summary = Two cards want every place. Give it to the one that needs it.

lesson-british-canister-2-1 = A card's parents are the two cards that it can be built on. Both red 10s want the { CARD("JC") }, the only free parent. Get the { CARD("8D") } up.
lesson-british-canister-2-1-trap = The other parent, the { CARD("JS") }, is under a King. So the { CARD("TD") } can never move, and the { CARD("8D") } is shut in.
lesson-british-canister-2-1-done = Before you build, look for the card's twin, of the same rank and colour. Which of the two needs the place more?

lesson-british-canister-2-2 = Get the { CARD("8C") } up. The { CARD("JS") } needs a red Queen, and neither is free yet. Which black 10 should have the { CARD("JH") }?
lesson-british-canister-2-2-after = That uncovers the { CARD("QH") }. Now free the { CARD("8C") }.
lesson-british-canister-2-2-trap = That leaves the { CARD("TS") } with no parent. It stays on the { CARD("QH") }, and the { CARD("8C") } never gets out.
lesson-british-canister-2-2-done = Work backwards: what covers the card, where can that go, and what covers that place?

lesson-british-canister-2-3 = Get the { CARD("9C") } up. Count the parents before you build.
lesson-british-canister-2-3-trap = That empties a column, but takes the only free red King. The { CARD("QC") } stays on the { CARD("JS") }, so the { CARD("TH") } can never move.
lesson-british-canister-2-3-done = The { CARD("QC") } had to have the { CARD("KH") }, since it lay on the parent that you needed.

## British Canister, lesson 3

lesson-british-canister-3-title = Look before you cover
lesson-british-canister-3-summary = A card that you build on may never move again.

lesson-british-canister-3-1 = Building covers a card, and the card on top needs a way off again. Get the { CARD("8C") } up, and then the { CARD("9C") }.
lesson-british-canister-3-1-trap = The { CARD("8H") } has no way off: the { CARD("9S") } and the { CARD("7H") } are both buried. The { CARD("9C") } can never go up.
lesson-british-canister-3-1-done = Leave a card bare if it is about to go up.

lesson-british-canister-3-2 = Get the { CARD("9S") } up. The { CARD("TD") } needs a black Jack, and the { CARD("JS") } is under the { CARD("QC") }.
lesson-british-canister-3-2-after = The { CARD("JS") } is free. Now uncover the { CARD("9S") }.
lesson-british-canister-3-2-trap = The { CARD("QC") } had to move first. With a card on it, the { CARD("TD") } can never reach a parent.
lesson-british-canister-3-2-done = Move a card before you build on it, if it lies on something that you need.

lesson-british-canister-3-3 = Get the { CARD("TS") } up. Find what has to move before you cover anything.
lesson-british-canister-3-3-trap = That pins the { CARD("TD") } on the { CARD("KD") }, which the { CARD("QC") } needs. The { CARD("TS") } can never go up.
lesson-british-canister-3-3-done = The { CARD("TD") } had to leave before anything was built on it.

## British Canister, lesson 4

lesson-british-canister-4-title = Make a space for a King
lesson-british-canister-4-summary = A King has no parent. Empty a column, and choose who gets it.

lesson-british-canister-4-1 = A King has no parent, so the { CARD("KS") } needs an empty column. Make one, and get the { CARD("7H") } up.
lesson-british-canister-4-1-after = There is your space. Move the { CARD("KS") } into it.
lesson-british-canister-4-1-trap = Now the { CARD("KS") } has a card on it too, and the { CARD("7H") } can never get out.
lesson-british-canister-4-1-done = When a King is in the way, look for the shortest column.

lesson-british-canister-4-2 = There is one space, and both black Kings want it. Get the { CARD("9D") } up.
lesson-british-canister-4-2-trap = That only uncovers another King, and leaves the { CARD("KS") } on the { CARD("8D") }. Now the { CARD("9D") } can never go up.
lesson-british-canister-4-2-done = A King stays in its space until the end, so give it to the one that frees the most.

lesson-british-canister-4-3 = Get the { CARD("9C") } up. It lies under a Queen and a King, and each needs somewhere to go.
lesson-british-canister-4-3-trap = The { CARD("QD") } needed that King. Now it can never leave the { CARD("KS") }.
lesson-british-canister-4-3-done = A parent for the Queen and a space for the King: find both before you start.

## British Canister, lesson 5

lesson-british-canister-5-title = Change parents
lesson-british-canister-5-summary = A card that is built can move across, to free the one under it.

lesson-british-canister-5-1 = The { CARD("TH") } is neatly built, but on a card that is wanted. Move it to its other parent, and get the { CARD("JC") } up.
lesson-british-canister-5-1-after = The { CARD("JC") } is free. The { CARD("TC") } goes up first.
lesson-british-canister-5-1-trap = That takes the { CARD("JS") }, so the { CARD("TH") } can never leave the { CARD("JC") }.
lesson-british-canister-5-1-done = A free parent is a way out for a card on its twin. Don't fill it without looking.

lesson-british-canister-5-2 = Get the { CARD("9D") } up. The { CARD("9S") } has to change parents, and then the { CARD("TD") } needs one.
lesson-british-canister-5-2-after = Now uncover a black Jack for the { CARD("TD") }.
lesson-british-canister-5-2-trap = That pins the { CARD("JH") } on the { CARD("JS") }, and the { CARD("9D") } can never go up.
lesson-british-canister-5-2-done = Moving a card across changes which twin is free, and that can be all you need.

## British Canister, lesson 6

lesson-british-canister-6-title = Hold a card back
lesson-british-canister-6-summary = A card that can go up may be worth more as a parent.

lesson-british-canister-6-1 = The { CARD("9H") } could go up, but a black 8 is still in play. Use the 9 first, and get the { CARD("QS") } up.
lesson-british-canister-6-1-after = That uncovers the { CARD("QC") }, a parent for the { CARD("JH") }.
lesson-british-canister-6-1-trap = The { CARD("8C") } needed that 9, to get off the { CARD("QC") }. Now the { CARD("JH") } can never move.
lesson-british-canister-6-1-done = Before you send a card up, look for the two cards that could be built on it.

lesson-british-canister-6-2 = Get the { CARD("9D") } up. Is the { CARD("QS") } ready to go?
lesson-british-canister-6-2-trap = The { CARD("JD") } needed that Queen. It stays on the { CARD("KC") }, and the { CARD("9D") } never gets out.
lesson-british-canister-6-2-done = A suit that runs far ahead takes away the parents of the other colour.

lesson-british-canister-6-3 = Get the { CARD("9H") } up. Send up only what nothing needs.
lesson-british-canister-6-3-trap = The { CARD("TS") } needed that Jack. Now the { CARD("9H") } can never go up.
lesson-british-canister-6-3-done = You kept the { CARD("JD") } down for the { CARD("TS") }.

## British Canister, lesson 7

lesson-british-canister-7-title = Take a card back
lesson-british-canister-7-summary = When no parent is left in the columns, fetch one from a foundation.

lesson-british-canister-7-1 = A foundation's top card may come back. Build the { CARD("JD") } on a black Queen, as a parent for the { CARD("TS") }, and get the { CARD("JC") } up.
lesson-british-canister-7-1-after = Now the { CARD("TS") } has somewhere to go.
lesson-british-canister-7-1-trap = That covers the { CARD("JD") }, and has no King to come back on. The { CARD("TS") } can never move.
lesson-british-canister-7-1-done = Without that step back, this game could not be won.

lesson-british-canister-7-2 = Get the { CARD("8H") } up. The { CARD("QC") } needs a red King, and there is one space.
lesson-british-canister-7-2-trap = That was the only space, and the { CARD("KD") } needed it. The { CARD("QC") } can never move.
lesson-british-canister-7-2-done = Even a finished suit can lend its King.

lesson-british-canister-7-3 = Get the { CARD("8C") } up. The { CARD("7H") } needs a black 8, and this time it is two cards deep.
lesson-british-canister-7-3-after = The { CARD("8S") } is on top of its foundation now.
lesson-british-canister-7-3-trap = The { CARD("9S") } needed that place, to get off the { CARD("8S") }. Now the { CARD("7H") } can never move.
lesson-british-canister-7-3-done = When you seem stuck, count the foundations among your parents.

## British Canister, lesson 8

lesson-british-canister-8-title = Read a deal
lesson-british-canister-8-summary = Before the first move, find the Aces, the Kings and the free parents.

lesson-british-canister-8-1 = Read a deal in three steps. First the Aces: what covers each, and where could those cards go? Get the { CARD("AC") } up.
lesson-british-canister-8-1-after = That uncovers the { CARD("4D") }, a parent for the { CARD("3C") }. Now dig out the { CARD("AC") }.
lesson-british-canister-8-1-trap = The { CARD("7H") } had to move first. It lies on the { CARD("4D") }, which the { CARD("3C") } needs. Now the { CARD("AC") } can never go up.
lesson-british-canister-8-1-done = Start from a card that you need, and work backwards. Other moves can wait.

lesson-british-canister-8-2 = Next the Kings. The { CARD("KS") } lies on the { CARD("AC") }, so it needs a space. Which column can you empty? Get the Ace up.
lesson-british-canister-8-2-after = Two cards are left in that column, and each has a free parent.
lesson-british-canister-8-2-trap = The { CARD("QD") } has no way off, as the { CARD("KC") } is buried. The { CARD("AC") } can never go up.
lesson-british-canister-8-2-done = A King on a low card shapes the whole game. Choose the column to empty before your first move.

lesson-british-canister-8-3 = Last, the free parents. Find the twins that want the same one, and see what lies under each. Then get a 2 up.
lesson-british-canister-8-3-trap = The { CARD("8S") } needed that 9, as the { CARD("9D") } is buried. Now the { CARD("2S") } can never go up.
lesson-british-canister-8-3-done = Aces, Kings, free parents: read every deal that way. To practise, try the puzzles that name no card.

## Canfield, lesson 1

lesson-canfield-1-title = First moves
lesson-canfield-1-summary = Play from the reserve, the columns and the stock.

lesson-canfield-1-1 = To win, send every card up to its suit's foundation. Start on the reserve: tap the { CARD("9H") } twice, or drag it there. Then send up the card under it.
lesson-canfield-1-1-after = Good. The { CARD("TH") } is next.
lesson-canfield-1-1-done = Only the top card of the reserve can move. Getting through that pile is most of the game.

lesson-canfield-1-2 = A card can go on the next rank up, in the other colour. Tap the { CARD("QD") }, then the { CARD("KS") }, and watch the reserve.
lesson-canfield-1-2-done = That is called building. A column that empties takes the top card of the reserve at once.

lesson-canfield-1-3 = Tap the stock to turn three cards onto the waste. Only the top one can be played. Draw until that is the { CARD("9S") }, and send it up.
lesson-canfield-1-3-done = When the stock runs out, tap it to turn the waste over. You may go round as often as you like.

## Canfield, lesson 2

lesson-canfield-2-title = The base and the wrap
lesson-canfield-2-summary = Foundations start at a dealt rank, and the ranks go round in a circle.

lesson-canfield-2-1 = Each deal has a base, the rank that starts all four foundations. Here it is 9. Start the spades with the { CARD("9S") }, then add the { CARD("TS") }.
lesson-canfield-2-1-done = With 9 as the base, the 8s go up last.

lesson-canfield-2-2 = A foundation does not stop at the King: it wraps round to the Ace. Get the { CARD("2S") } up.
lesson-canfield-2-2-after = The { CARD("AS") } follows the King.
lesson-canfield-2-2-done = Queen, King, Ace, 2: a foundation goes on until it holds thirteen cards.

lesson-canfield-2-3 = Columns wrap too, so a King goes on an Ace of the other colour. Move the { CARD("KC") }, and get the { CARD("QC") } up from under it.
lesson-canfield-2-3-done = In Canfield every card has two parents, the cards that it can be built on. A King's are Aces.

## Canfield, lesson 3

lesson-canfield-3-title = Never bury the base
lesson-canfield-3-summary = Keep bare the cards that the foundations are waiting for.

lesson-canfield-3-1 = The base is 9. The { CARD("8H") } fits on the { CARD("9S") }, but think what that would cover. Get the { CARD("TS") } up.
lesson-canfield-3-1-trap = The { CARD("8H") } is the last heart to go up, and has no other parent. The spades can never start.
lesson-canfield-3-1-done = What fits on a base card is the last card of its suit. Send the base up instead.

lesson-canfield-3-2 = The same goes for any card whose turn is near. Look at what the stock brings, and get the { CARD("QS") } up.
lesson-canfield-3-2-trap = The { CARD("JH") } has no way off again, so the { CARD("QS") } can never go up.
lesson-canfield-3-2-done = Before you build, ask how the card on top will leave.

lesson-canfield-3-3 = Get the { CARD("TD") } up. An empty column is not worth a buried card.
lesson-canfield-3-3-trap = The { CARD("9S") } waits for the { CARD("8S") }, at the bottom of the waste. The { CARD("TD") } can never go up.
lesson-canfield-3-3-done = The diamonds were ready to run, so you left them bare.

## Canfield, lesson 4

lesson-canfield-4-title = Whole column or top card
lesson-canfield-4-summary = A column moves all together, or by its top card alone.

lesson-canfield-4-1 = A whole column can move if its deepest card fits. Move the { CARD("JC") }, with the cards on it, to bring the { CARD("KD") } in from the reserve.
lesson-canfield-4-1-done = Joining two columns lets in a reserve card that fits nowhere else.

lesson-canfield-4-2 = A column's top card, the uncovered one, can also move alone. Take the { CARD("TS") } off the { CARD("JD") }, and get the { CARD("QD") } up.
lesson-canfield-4-2-after = The { CARD("JD") } is free, and the { CARD("QD") } follows it.
lesson-canfield-4-2-trap = That covers the { CARD("QD") }, and it can never go up.
lesson-canfield-4-2-done = The top card, or the whole column: nothing in between can move.

lesson-canfield-4-3 = Get the { CARD("JC") } up. Move the right card first.
lesson-canfield-4-3-trap = Now two cards lie on the { CARD("JC") }, and two cannot move together. It can never go up.
lesson-canfield-4-3-done = One card can step aside. Once you build on it, it no longer can.

## Canfield, lesson 5

lesson-canfield-5-title = Hold a card back
lesson-canfield-5-summary = Nothing comes back from a foundation, so use a parent before it goes.

lesson-canfield-5-1 = The { CARD("TD") } could go up, but the { CARD("9S") } under it needs a parent. Build with the 10 instead, and get the { CARD("TC") } up.
lesson-canfield-5-1-after = Now the { CARD("9S") } has somewhere to go.
lesson-canfield-5-1-trap = Both red 10s are up for good. The { CARD("9S") } can never move, and the { CARD("TC") } is under it.
lesson-canfield-5-1-done = Before you send a card up, look for the two cards that could be built on it.

lesson-canfield-5-2 = The { CARD("TS") } and the { CARD("TH") } can both go up, but only one should. Get the { CARD("TD") } up.
lesson-canfield-5-2-after = That was safe, as both red 9s are up. Now the { CARD("9C") } needs a parent.
lesson-canfield-5-2-trap = The { CARD("9C") } needed that 10. Now the { CARD("TD") } can never get out.
lesson-canfield-5-2-done = A card is no use as a parent once both cards that fit on it are up.

lesson-canfield-5-3 = Get the { CARD("QD") } up. Where can the { CARD("JC") } go?
lesson-canfield-5-3-trap = That was the other parent of the { CARD("JC") }. Now the { CARD("QD") } can never go up.
lesson-canfield-5-3-done = You kept the { CARD("QH") } in play, so that the { CARD("JC") } could move across.

## Canfield, lesson 6

lesson-canfield-6-title = Regroup the threes
lesson-canfield-6-summary = Take a card from the waste, and different cards come round.

lesson-canfield-6-1 = The { CARD("9S") } is not the last of its three, so drawing never brings it to the top. Play the { CARD("TH") }, go round again, and get the 9 up.
lesson-canfield-6-1-after = Every later card has moved up one place. Draw on, turn the waste over, and draw again.
lesson-canfield-6-1-done = Each card that you take shifts all the later ones forward, for the next pass.

lesson-canfield-6-2 = Now the { CARD("9S") } is fifth, and it has to be third. Get it up.
lesson-canfield-6-2-after = Two cards have gone, so the { CARD("9S") } is third. Go round again.
lesson-canfield-6-2-trap = With one card gone the { CARD("9S") } is fourth, and the { CARD("TH") } is out of reach too. Neither can ever be played.
lesson-canfield-6-2-done = Count the cards before the one that you want, and take enough to make it third, sixth or ninth.

lesson-canfield-6-3 = Get the { CARD("9S") } up once more. Count first: how many cards should you take?
lesson-canfield-6-3-trap = That is one too many. The { CARD("9S") } is second now, under a King, and can never be played.
lesson-canfield-6-3-done = One card was enough. The { CARD("TH") } had to stay, to keep the count.

## Canfield, lesson 7

lesson-canfield-7-title = Leave it in the waste
lesson-canfield-7-summary = A card that you can play now may be worth more on the next pass.

lesson-canfield-7-1 = Get the { CARD("9C") } up. The { CARD("QD") } would uncover it, but the { CARD("8C") } has not come yet. Leave the Queen, and draw.
lesson-canfield-7-1-after = Now go round. The { CARD("QD") } will be on top again, with the { CARD("9C") } under it.
lesson-canfield-7-1-trap = The { CARD("9C") } shows too soon. On the next pass it is under the { CARD("KC") }, and it can never be played.
lesson-canfield-7-1-done = A playable card is a door to the one under it. Open it when that card can be played too.

lesson-canfield-7-2 = With the reserve gone, an empty column takes the top of the waste whenever you choose. Get the { CARD("JD") } up.
lesson-canfield-7-2-trap = Too soon: the { CARD("JD") } has to wait for the { CARD("TD") }. It can never be played now.
lesson-canfield-7-2-done = The space could wait until the card under the King was wanted.

lesson-canfield-7-3 = Get the { CARD("9D") } up. See how the threes will fall on the next pass before you play anything.
lesson-canfield-7-3-trap = The { CARD("TS") } was what made the { CARD("9D") } third. Without it, the 9 never comes round.
lesson-canfield-7-3-done = If the next pass already brings the card that you want, take nothing from before it.

## Canfield, lesson 8

lesson-canfield-8-title = Read a deal
lesson-canfield-8-summary = Before the first move, look at the base, the reserve and the stock.

lesson-canfield-8-1 = Read a deal in three steps. First the base. It is 4, so which cards in the columns will go up early? Get the { CARD("6S") } up.
lesson-canfield-8-1-trap = The { CARD("5H") } waits for the { CARD("4H") }, deep in the reserve. So the { CARD("6S") } can never go up.
lesson-canfield-8-1-done = Cards just above the base soon go up, and each one that empties a column lets in a reserve card. Keep them bare.

lesson-canfield-8-2 = Next the reserve. The { CARD("QD") } fits nowhere, so make it a space. Which two columns are one card short of joining?
lesson-canfield-8-2-after = The { CARD("8S") } can go up too. Would that help the { CARD("QD") }?
lesson-canfield-8-2-trap = That 8 was the link between the { CARD("9H") } and the { CARD("7D") }. Now the { CARD("QD") } can never leave the reserve.
lesson-canfield-8-2-done = Find the card that would join two columns, and watch the stock for it.

lesson-canfield-8-3 = Last, the stock. The { CARD("6C") } needs a red 7, and that needs a black 8. See when each comes round, and get the 6 out of the reserve.
lesson-canfield-8-3-after = The { CARD("8S") } came later than the { CARD("7D") }, so the 7 is still sixth. Go round again for it.
lesson-canfield-8-3-trap = The { CARD("2H") } was no help, and without it the { CARD("7D") } is fifth on the next pass. The { CARD("6C") } can never leave the reserve.
lesson-canfield-8-3-done = In a game the stock is face down. Go through it once to read it, then take the cards that help the reserve.
