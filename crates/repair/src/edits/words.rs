//! Edits to one site.

use super::{Draft, Edit};
use crate::mistake::Mistake;
use crate::outline::Site;
use crate::term::{
    self, COMPARISONS, Term, addends, bracketed, is_operand, number, plus, renamed, spliced, sums,
    words,
};
use std::collections::BTreeMap;

/// A sum may become one of so many of its function's commonest.
const MOST_KNOWN_SUMS: usize = 16;

/// What a hand writes for `sign`.
fn other_signs(sign: &str, is_python: bool) -> Vec<&'static str> {
    let divide = if is_python { "//" } else { "/" };
    match sign {
        _ if COMPARISONS.contains(&sign) => COMPARISONS.into(),
        "+" => vec!["-", "*"],
        "-" => vec!["+", "*", divide],
        "*" if is_python => vec!["+", divide, "**"],
        "*" => vec!["+", divide],
        "/" | "//" | "%" => vec![divide, "%", "*", "-"],
        "<<" => vec![">>"],
        ">>" => vec!["<<"],
        "^" if is_python => vec!["**"],
        "&" => vec!["|"],
        "|" => vec!["&"],
        "&&" => vec!["||"],
        "||" => vec!["&&"],
        "and" => vec!["or"],
        "or" => vec!["and"],
        _ => Vec::new(),
    }
}

/// The comparison that holds just when this one does not.
pub(super) fn opposite(sign: &str) -> Option<&'static str> {
    let index = COMPARISONS.iter().position(|&known| known == sign)?;
    Some([">=", ">", "<=", "<", "!=", "=="][index])
}

impl Draft<'_> {
    /// `term` with one word changed for another of its kind.
    pub(super) fn with_a_slip(&self, site: &Site, term: &[String]) -> Vec<Term> {
        let mut terms = Vec::new();
        for (at, word) in term.iter().enumerate() {
            let is_prefix = at == 0
                || !(is_operand(&term[at - 1])
                    || number(&term[at - 1]).is_some()
                    || term[at - 1] == ")");
            let others: Vec<String> = if let Some(value) = number(word) {
                let near = [value.saturating_add(1), value - 1].into_iter();
                near.filter(|&near| near >= 0).map(|near| near.to_string()).collect()
            } else if let Some(own) = site.operands.iter().find(|operand| operand.text == *word) {
                let alike = site.free_operands().filter(|other| other.is_truth == own.is_truth);
                alike.map(|other| other.text.clone()).collect()
            } else if is_prefix {
                Vec::new()
            } else {
                other_signs(word, self.outline.is_python()).into_iter().map(Into::into).collect()
            };
            let others = others.into_iter().filter(|other| other != word);
            terms.extend(others.map(|other| spliced(term, at..at + 1, &[other])));
        }
        terms
    }

    /// Those that keep to a site's family of variables, or else those that do not.
    pub(super) fn slips(&self, keep_to_kin: bool) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (index, site, term) in self.sites() {
            let is_stranger = |word: &String| {
                let mut numbers = site.free_operands().filter(|operand| !operand.is_truth);
                numbers.any(|it| it.text == *word) && !self.kin[index].contains(&&**word)
            };
            let terms = self.with_a_slip(site, term).into_iter();
            let terms = terms.filter(|new| new.iter().any(is_stranger) != keep_to_kin);
            let mistake = if keep_to_kin { Mistake::Slip } else { Mistake::WrongValue };
            edits.extend(terms.map(|new| Edit::of_term(mistake, index, new)));
        }
        edits
    }

    /// `sum` with 1 more or less, with a part left out, halved or doubled.
    pub(super) fn nearly(&self, sum: &[String]) -> Vec<Term> {
        let half = words(if self.outline.is_python() { "// 2" } else { "/ 2" });
        let mut others = Vec::new();
        let parts = addends(sum);
        for part in parts.iter().filter(|_| parts.len() > 1) {
            let rest = spliced(sum, part.clone(), &[]);
            others.push(if rest[0] == "+" { rest[1..].into() } else { rest });
        }
        others.extend([plus(sum, "+", "1"), plus(sum, "-", "1")]);
        if sum.iter().any(|word| is_operand(word)) {
            others.extend([half.clone(), words("* 2")].map(|end| [bracketed(sum), end].concat()));
        }
        for (at, word) in sum.iter().enumerate() {
            if sum[at..].starts_with(&half) || sum[at..].starts_with(&words("* 2")) {
                others.push(spliced(sum, at..at + 2, &[]));
            } else if is_operand(word) && sum.len() > 1 {
                others.push(spliced(sum, at + 1..at + 1, &half));
            }
        }
        others
    }

    pub(super) fn small_edits(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (index, site, term) in self.sites() {
            let mut add = |mistake, term| edits.push(Edit::of_term(mistake, index, term));
            for range in
                sums(term).into_iter().filter(|range| !site.is_truth || range.len() < term.len())
            {
                let sum = &term[range.clone()];
                let mut others = self.nearly(sum);
                // k stands for 2^k.
                match sum {
                    [other, sign, k] | [k, sign, other]
                        if is_operand(k)
                            && (other == "2" || other == k)
                            && matches!(&**sign, "^" | "*" | "**") =>
                    {
                        others.push(words(&format!("1 << {k}")));
                    }
                    [k] if is_operand(k) && range.len() == term.len() => others.push(vec![
                        "(".into(),
                        "1".into(),
                        "<<".into(),
                        k.clone(),
                        ")".into(),
                    ]),
                    _ => {}
                }
                others
                    .into_iter()
                    .for_each(|new| add(Mistake::WrongSum, spliced(term, range.clone(), &new)));
            }
            for (at, word) in term.iter().enumerate() {
                let others: Vec<_> = match number(word) {
                    Some(0..=4) => {
                        self.kin[index].iter().copied().chain(["0", "1", "2", "3", "4"]).collect()
                    }
                    Some(_) => self.kin[index].clone(),
                    None if self.kin[index].contains(&&**word) => vec!["0", "1", "2"],
                    None => Vec::new(),
                };
                others.into_iter().for_each(|other| {
                    add(Mistake::WrongSum, spliced(term, at..at + 1, &[other.into()]));
                });
                // A wrong name is often copied to the next comparison.
                if is_operand(word) && term[at + 1..].contains(word) {
                    for &other in &self.kin[index] {
                        add(Mistake::WrongSum, renamed(term, &[(word, other)]));
                    }
                }
                for later in (at + 1..term.len())
                    .filter(|&later| is_operand(word) && is_operand(&term[later]))
                {
                    let mut crossed = term.clone();
                    crossed.swap(at, later);
                    add(Mistake::Crossed, crossed);
                }
            }
            self.negations(site, term).into_iter().for_each(|term| add(Mistake::WrongSum, term));
        }
        edits
    }

    /// `term` with a `not` more or less, or with every comparison turned round.
    fn negations(&self, site: &Site, term: &Term) -> Vec<Term> {
        let not = words(if self.outline.is_python() { "not" } else { "!" });
        let turned = term.iter().map(|word| opposite(word).map_or(word.clone(), Into::into));
        let mut terms = vec![turned.collect()];
        if site.is_truth {
            terms.push([not.clone(), bracketed(term)].concat());
        }
        let is_logic = site.is_truth && !term.iter().any(|word| COMPARISONS.contains(&&**word));
        for (at, word) in term.iter().enumerate() {
            if *word == not[0] {
                terms.push(spliced(term, at..at + 1, &[]));
            } else if is_logic && is_operand(word) {
                terms.push(spliced(term, at..at, &not));
            }
        }
        terms
    }

    /// The sums of a function that have a variable in them, the commonest first.
    fn known_sums(&self, function: usize) -> Vec<Term> {
        let mut counted: BTreeMap<String, (usize, &[String])> = BTreeMap::new();
        for (.., term) in self.sites().filter(|(_, site, _)| site.function == function) {
            let own = sums(term).into_iter().map(|range| &term[range]);
            for sum in own.filter(|sum| sum.iter().any(|word| is_operand(word))) {
                counted.entry(term::normal_form(sum)).or_insert((0, sum)).0 += 1;
            }
        }
        let mut known: Vec<_> = counted.into_values().collect();
        known.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        known.into_iter().take(MOST_KNOWN_SUMS).map(|(_, sum)| sum.into()).collect()
    }

    /// Each sum with a variable more, or as another sum of its function.
    pub(super) fn new_values(&self) -> Vec<Edit> {
        let functions = 0..self.outline.functions.len();
        let known: Vec<_> = functions.map(|function| self.known_sums(function)).collect();
        let mut edits = Vec::new();
        for (index, site, term) in self.sites() {
            for range in
                sums(term).into_iter().filter(|range| !site.is_truth || range.len() < term.len())
            {
                let mut add = |mistake, new: &Term| {
                    edits.push(Edit::of_term(mistake, index, spliced(term, range.clone(), new)));
                };
                for name in &self.kin[index] {
                    add(Mistake::LeftOut, &plus(&term[range.clone()], "+", name));
                    add(Mistake::WrongValue, &plus(&term[range.clone()], "-", name));
                }
                let is_kin =
                    |word: &String| !is_operand(word) || self.kin[index].contains(&&**word);
                let known = known[site.function].iter().filter(|sum| sum.iter().all(is_kin));
                known.for_each(|sum| add(Mistake::WrongValue, sum));
            }
        }
        edits
    }
}
