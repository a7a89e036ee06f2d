//! Words of special tours, and of what a tour is like.

use knight_tour::{Magic, Puzzle, Tour, TourSymmetry, Traits};

use super::Lang;

catalogue! {
    tour_figures(turns, crossings, symmetry, magic) {
        en: "Turns: {turns}. Crossings: {crossings}. Symmetry: {symmetry}. Magic: {magic}.",
        zh: "转弯：{turns}。交叉：{crossings}。对称：{symmetry}。幻方：{magic}。",
    }
    aim_needs_auto(option) { en: "{option} has a search of its own; leave out --method", zh: "{option} 有自己的搜索方法；请去掉 --method" }
    proven_best() { en: "It is proven that none is better.", zh: "已证明没有更好的。" }
    not_proven_best() { en: "There may be a better one.", zh: "可能还有更好的。" }
    no_such_step(step, last) { en: "there is no step {step}; the steps run from 1 to {last}", zh: "没有第 {step} 步；步数从 1 到 {last}" }
    square_not_visited(square) { en: "the path does not visit {square}", zh: "路线不经过 {square}" }
    tours_written(count, time) { en: "Tours: {count}, in {time}", zh: "共 {count} 条路线，用时 {time}" }
    puzzle_made(clues, time) { en: "Clues: {clues}, in {time}", zh: "共 {clues} 个提示数，用时 {time}" }
}

impl Lang {
    pub(crate) fn symmetry_name(self, symmetry: TourSymmetry) -> &'static str {
        let word = |en, zh| if self == Self::En { en } else { zh };
        match symmetry {
            TourSymmetry::HalfTurn => word("half turn", "半圈旋转"),
            TourSymmetry::QuarterTurn => word("quarter turn", "四分之一圈旋转"),
            TourSymmetry::Mirror => word("mirror", "镜像"),
            _ => symmetry.name(),
        }
    }

    pub fn tour_traits(self, traits: &Traits) -> String {
        let word = |en, zh| if self == Self::En { en } else { zh };
        let symmetry = |&symmetry: &TourSymmetry| self.symmetry_name(symmetry);
        let symmetries =
            Vec::from_iter(traits.symmetries.iter().map(symmetry)).join(word(", ", "、"));
        let magic = match traits.magic {
            Magic::No => word("no", "否"),
            Magic::Semi => word("rows and columns", "各行各列"),
            Magic::Full => word("rows, columns and diagonals", "各行各列及对角线"),
            _ => traits.magic.name(),
        };
        self.tour_figures(
            traits.turns,
            traits.crossings,
            if symmetries.is_empty() { word("none", "无") } else { &symmetries },
            magic,
        )
    }

    /// How good a minimised tour or a longest path is.
    pub fn tour_merit(self, puzzle: &Puzzle, tour: &Tour, is_proven: bool) -> String {
        let figures = if tour.square_count() < puzzle.square_count() {
            Some(self.longest_path(tour.square_count(), puzzle.square_count()))
        } else {
            tour.traits().map(|traits| self.tour_traits(&traits))
        };
        self.sentences([figures, Some(self.optimality(is_proven))])
    }

    pub fn optimality(self, is_proven: bool) -> String {
        if is_proven { self.proven_best() } else { self.not_proven_best() }
    }
}
