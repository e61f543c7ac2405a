//! The list of questions, each with the type of its reply.

use fairdeal_coach::review::GameReview;
use fairdeal_coach::{Guide, Played};
use fairdeal_engine::DealNumber;
use fairdeal_learn::{Judgement, Task};
use serde::{Deserialize, Serialize};

use crate::coach_game::CoachGame;
use crate::decide::{Decide, Decision};
use crate::find_deal::FindDeal;
use crate::hint::{Advice, Explain, FairHint, Hint};
use crate::most_up::{BestLine, MostUp};
use crate::review::Review;
use crate::search::{AnySearch, encoded};
use crate::tasks::{Judge, Retry};
use crate::wire::{decode, encode};

macro_rules! questions {
    ($($name:ident => $reply:ty,)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Question {
            $($name($name),)*
        }

        /// A question with its reply.
        #[derive(Clone, Debug, PartialEq)]
        #[expect(clippy::large_enum_variant, reason = "each is taken apart as soon as it is made")]
        pub enum Answered {
            $($name($name, $reply),)*
        }

        $(impl From<$name> for Question {
            fn from(question: $name) -> Question {
                Question::$name(question)
            }
        })*

        impl Question {
            /// Reads the reply that the worker sent when it was done.
            pub fn answered(self, reply: &[u8]) -> Option<Answered> {
                Some(match self {
                    $(Question::$name(question) => Answered::$name(question, decode(reply)?),)*
                })
            }

            pub(crate) fn search(self) -> AnySearch {
                match self {
                    $(Question::$name(question) => encoded::<$reply>(question.search()),)*
                }
            }
        }

        impl Answered {
            /// The reply as the worker would send it.
            pub fn to_bytes(&self) -> Vec<u8> {
                match self {
                    $(Answered::$name(_, reply) => encode(reply),)*
                }
            }
        }
    };
}

questions! {
    Decide => Decision,
    Hint => Advice,
    FairHint => Guide,
    Explain => Guide,
    Review => GameReview,
    FindDeal => Option<DealNumber>,
    Retry => Task,
    Judge => Judgement,
    CoachGame => Played,
    MostUp => BestLine,
}

impl Question {
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Question> {
        decode(bytes)
    }
}
