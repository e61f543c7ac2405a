//! The ways in which people word a house rule or a count of redeals.

use Meaning::*;

/// What a wording says. Most take their value from the numbers in it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Meaning {
    /// This `key=value`.
    Setting(&'static str),
    Draw,
    /// The limit, in redeals.
    Redeals,
    /// The limit, in passes through the stock.
    Passes,
    RedealsUsed,
    RedealsLeft,
    /// Which pass this is, and perhaps of how many.
    Pass,
    /// The draw in Canfield, and what may move in a Canister.
    OneAtATime,
    /// The name of a game with no refill. It is checked, and sets no rule.
    NoRefill,
    /// Some rule that cannot be told, or that Fairdeal does not have.
    Unknown,
    /// A deal's number, which must not be taken for a count.
    Nothing,
}

pub(super) struct Wording {
    /// Words with `|` between alternatives, `?` after one that may be absent, and `N` for a number.
    pub pattern: &'static str,
    pub meaning: Meaning,
    /// Whether it can mean nothing else. `Redeals: 1` may be the limit or either count.
    pub is_sure: bool,
}

const fn sure(pattern: &'static str, meaning: Meaning) -> Wording {
    Wording {
        pattern,
        meaning,
        is_sure: true,
    }
}

const fn vague(pattern: &'static str, meaning: Meaning) -> Wording {
    Wording {
        pattern,
        meaning,
        is_sure: false,
    }
}

/// They are tried in this order, and the words that one takes are not offered to the next.
#[rustfmt::skip]
pub(super) const WORDINGS: &[Wording] = &[
    sure("1|3 card draw|turn|deal|flip", Draw),
    sure("draw|drawing|flip by|in|mode|size|x? N card|cards? time?", Draw),
    sure("deal|turn 1|3 card|cards time?", Draw),
    sure("deal|turn 1|3 time", Draw),
    sure("deal|turn|dealt? by|in ones|threes", Draw),
    sure("deal|turn by 1|3", Draw),
    sure("deal|seed|number N", Nothing),
    sure("1|3 draw", Draw),
    vague("turn|drawn|turned 1|3", Draw),
    vague("draw count 1|3", Draw),
    sure("draw|deal|turn cards? singly", Setting("draw=1")),
    sure("1 card moves time?", Setting("groups=single")),
    sure("move 1 card time?", Setting("groups=single")),
    vague("1 card? time", OneAtATime),
    vague("3 cards? time", Draw),

    sure("redeal|redeals left|remaining N", RedealsLeft),
    sure("redeal|redeals used|made|taken|done N", RedealsUsed),
    sure("N more? redeal|redeals left|remaining|remain", RedealsLeft),
    sure("N redeal|redeals used|made|taken|done", RedealsUsed),
    sure("N more redeal|redeals", RedealsLeft),
    sure("last|final pass", RedealsLeft),
    sure("unlimited|infinite redeal|redeals|passes", Setting("redeals=unlimited")),
    sure("redeal|redeals|passes left|allowed? unlimited|infinite", Setting("redeals=unlimited")),
    vague("pass|passes left|remaining|used|made", Unknown),
    vague("deals|resets|cycles left|remaining", Unknown),
    vague("more|limited pass|passes", Unknown),
    sure("1st|2nd|3rd pass N?", Pass),
    sure("pass N N?", Pass),
    sure("N pass|passes", Passes),
    sure("N time|times? through", Passes),
    sure("N redeal|redeals", Redeals),
    sure("passes allowed|limit N", Passes),
    sure("redeal|redeals allowed|limit N", Redeals),
    vague("passes|cycles N", Passes),
    vague("redeal|redeals N", Redeals),
    vague("redeal|redeals", Unknown),

    sure("no build|building on base rank?", Setting("build-on-base=no")),
    sure("build on base rank? no|off|false", Setting("build-on-base=no")),
    vague("not be built on", Setting("build-on-base=no")),
    sure("build on base rank? yes|on|true", Setting("build-on-base=yes")),
    sure("build|building? down? in|by? any suit", Setting("build=any-suit")),
    sure("build|building? down? regardless suit", Setting("build=any-suit")),
    sure("build down? in? alternate|alternating colours|colors?", Setting("build=alternate")),
    vague("build|building|down in|by suit|colour|color", Unknown),
    vague("same suit|colour|color", Unknown),
    sure("groups 1", Setting("groups=single")),
    sure("groups? top card? or whole? column moves?", Setting("groups=top-or-column")),
    sure("groups column", Setting("groups=column")),
    vague("whole column|columns move|moves|only", Setting("groups=column")),
    sure("groups run", Setting("groups=run")),
    sure("runs|sequences|groups may|can? be? move|moved together?", Setting("groups=run")),
    sure("move any|partial? run|runs|sequences|groups", Setting("groups=run")),
    sure("spaces any card?", Setting("spaces=any")),
    sure("any card fills|in|into space|spaces|empty column|columns?", Setting("spaces=any")),
    sure("empty column|columns take|takes? any card?", Setting("spaces=any")),
    sure("empty column|columns take|takes? only? king|kings only?", Setting("spaces=kings")),
    sure("spaces kings only?", Setting("spaces=kings")),
    sure("king|kings only? fill|fills|in|into space|spaces|empty column|columns?", Setting("spaces=kings")),
    sure("kings only", Setting("spaces=kings")),
    sure("spaces waste", Setting("spaces=waste")),
    sure("no returns", Setting("returns=no")),
    sure("returns no|off|false", Setting("returns=no")),
    sure("no worry|worrying back", Setting("returns=no")),
    vague("no moves|cards back", Setting("returns=no")),
    vague("never|not come back", Setting("returns=no")),
    sure("returns yes|on|true|allowed", Setting("returns=yes")),
    vague("worry|worrying|come back", Setting("returns=yes")),
    sure("reserve open", Setting("reserve=open")),
    sure("open reserve", Setting("reserve=open")),
    sure("reserve lies face up", Setting("reserve=open")),
    sure("reserve hidden", Setting("reserve=hidden")),
    sure("refill|refills no|off|false", Setting("refill=no")),
    sure("no|without refill|refills", Setting("refill=no")),
    sure("space|spaces not refilled", Setting("refill=no")),
    sure("refill|refills yes|on|true", Setting("refill=yes")),

    vague("superior canfield", NoRefill),
    vague("rainbow|storehouse|selective canfield", Unknown),
    vague("casino|vegas rules|game|canfield", Unknown),
    vague("refill|refills", Unknown),
];
