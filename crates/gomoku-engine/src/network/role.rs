//! Whose weights apply.

use gomoku_rules::Rule;

use crate::side::Side;

/// A side under a rule. Shapes are worth different things to each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Freestyle,
    Standard,
    Caro,
    RenjuBlack,
    RenjuWhite,
}

impl Role {
    pub const COUNT: usize = 5;

    /// `Rule` is non-exhaustive, so the compiler cannot ask for a new rule's weights. The lint and
    /// the test below do.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn of(rule: Rule, side: Side) -> Self {
        match rule {
            Rule::Freestyle => Self::Freestyle,
            Rule::Standard => Self::Standard,
            Rule::Caro | Rule::CaroOverline => Self::Caro,
            Rule::Renju => [Self::RenjuBlack, Self::RenjuWhite][side],
            _ => unreachable!("no weights are chosen for {rule:?}"),
        }
    }
}

#[test]
fn every_rule_has_weights_and_only_freestyle_has_the_freestyle_ones() {
    for &rule in Rule::ALL {
        for side in Side::BOTH {
            assert_eq!(Role::of(rule, side) == Role::Freestyle, rule == Rule::Freestyle);
        }
    }
}
