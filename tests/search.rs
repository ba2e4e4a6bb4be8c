//! The search and the formulas against a brute force and each other, and transitions spliced in.

mod common;

use common::{SHOWCASE, all_lists, digits, pattern, random_pattern};
use fastrand::Rng;
use jugglefest::problem::{Category, Problem};
use jugglefest::scene::graph::lay_out;
use jugglefest::siteswap::Variation;
use jugglefest::siteswap::graph::StateGraph;
use jugglefest::siteswap::search::{Query, count, count_by_formula, generate};
use jugglefest::siteswap::{self, Pattern, Transitions, analyze};
use num_bigint::BigUint;
use std::collections::{BTreeSet, HashSet};

fn transitions(from: &str, to: &str) -> Result<Transitions, Problem> {
    siteswap::transitions(&pattern(from), &pattern(to))
}

fn entries(text: &str) -> Option<Transitions> {
    siteswap::entries(&pattern(text))
}

fn plain(balls: usize, max_throw: usize, period: usize) -> Query {
    Query { balls, max_throw, period, ..Query::default() }
}

/// Each hand's throws, as heights and whether they change sides, in the least of the pattern's rotations.
fn essence(pattern: &Pattern, hands: usize) -> (Vec<Vec<(usize, bool)>>, usize) {
    let cell = |cell: &[jugglefest::siteswap::WrittenThrow]| {
        let mut throws: Vec<_> = cell.iter().map(|throw| (throw.height, throw.from != throw.to)).collect();
        throws.sort_unstable();
        throws
    };
    let cells: Vec<_> =
        pattern.written_throws().chunk_by(|a, b| (a.beat, a.from) == (b.beat, b.from)).map(cell).collect();
    let rotations: BTreeSet<_> =
        (0..cells.len()).step_by(hands).map(|by| [&cells[by..], &cells[..by]].concat()).collect();
    (rotations.first().unwrap().clone(), rotations.len() * hands)
}

/// Every text that could be written for this shape of query, and is valid.
fn brute_force(max_throw: usize, period: usize, sync: bool, multiplex: usize) -> Vec<String> {
    let heights = (1..=max_throw).filter(|height| !sync || height % 2 == 0);
    let throws: Vec<String> =
        heights.flat_map(|h| [format!("{h}"), format!("{h}x")].into_iter().take(1 + usize::from(sync))).collect();
    let sorted = (1..=multiplex).flat_map(|size| all_lists(size, throws.len())).filter(|list| list.is_sorted());
    let mut cells: Vec<String> =
        sorted.map(|list| format!("[{}]", list.iter().map(|&i| &*throws[i]).collect::<String>())).collect();
    cells.push("0".into());
    let step =
        |step: &[usize]| if sync { format!("({},{})", cells[step[0]], cells[step[1]]) } else { cells[step[0]].clone() };
    let text = |list: Vec<usize>| list.chunks(1 + usize::from(sync)).map(step).collect::<String>();
    all_lists(period, cells.len()).map(text).filter(|text| pattern(text).is_valid()).collect()
}

fn squeezes(pattern: &Pattern) -> bool {
    let is_caught =
        |throw: &jugglefest::siteswap::Throw| throw.height > 0 && (throw.height != 2 || throw.from != throw.to);
    let mut sites = HashSet::new();
    !pattern.throws_during(0..40).filter(is_caught).all(|throw| sites.insert((throw.landing(), throw.to)))
}

#[test]
fn the_search_finds_what_a_brute_force_finds() {
    let mut rng = Rng::with_seed(1);
    let shapes =
        [(7, 1, false, 1), (9, 3, false, 1), (6, 4, false, 1), (5, 6, false, 1), (7, 2, true, 1), (6, 4, true, 1)];
    let more = [
        (4, 6, true, 1),
        (4, 1, false, 3),
        (4, 2, false, 3),
        (5, 3, false, 2),
        (3, 4, false, 2),
        (4, 2, true, 3),
        (4, 4, true, 2),
    ];
    for (max_throw, period, sync, multiplex) in shapes.into_iter().chain(more) {
        let hands = 1 + usize::from(sync);
        let texts = brute_force(max_throw, period, sync, multiplex);
        let all: Vec<_> =
            texts.iter().map(|text| (pattern(text), analyze(text, 1), essence(&pattern(text), hands))).collect();
        for tried in 0..120 {
            let mut maybe = |odds| {
                let value = rng.bool();
                (tried > 9 && rng.u8(..odds) == 0).then_some(value)
            };
            let (prime, ground, no_squeeze) = (maybe(2) == Some(true), maybe(2), maybe(2) == Some(true));
            let mut some = || {
                let heights = (0..rng.usize(..3)).map(|_| rng.usize(..=max_throw)).collect();
                if tried % 3 == 2 { heights } else { Vec::new() }
            };
            let (include, exclude) = (some(), some());
            let query = Query {
                sync,
                multiplex: Some(multiplex),
                prime,
                ground,
                no_squeeze,
                include,
                exclude,
                ..plain(tried % 10, max_throw, period)
            };

            let fits = all.iter().filter(|(pattern, facts, (_, least_period))| {
                let has = |height: &usize| pattern.written_throws().iter().any(|throw| throw.height == *height);
                (facts.balls, *least_period) == (Some(query.balls), period)
                    && (!prime || facts.prime)
                    && ground.is_none_or(|ground| ground == facts.ground)
                    && query.include.iter().all(has)
                    && !query.exclude.iter().any(has)
                    && !(no_squeeze && squeezes(pattern))
            });
            let expected: BTreeSet<_> = fits.map(|(_, _, essence)| essence.clone()).collect();
            let mut found: Vec<_> = generate(&query).unwrap().map(|text| essence(&pattern(&text), hands)).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(expected), "{query:?}");
            assert_eq!(count(&query).unwrap(), found.len().into(), "{query:?}");
        }
    }
}

#[test]
fn counts_agree_with_the_length_of_the_list() {
    let with = |include: &[usize], exclude: &[usize], query| Query {
        include: include.into(),
        exclude: exclude.into(),
        ..query
    };
    for query in [
        plain(3, 5, 14),
        plain(2, 3, 24),
        plain(5, 9, 8),
        plain(20, 70, 3),
        with(&[7, 1], &[2], plain(4, 8, 9)),
        with(&[4], &[0], plain(3, 4, 16)),
    ] {
        assert_eq!(count(&query).unwrap(), generate(&query).unwrap().count().into(), "{query:?}");
    }
}

#[test]
fn long_prime_patterns_are_found_at_once_and_in_full() {
    let all = generate(&plain(2, 7, 14)).unwrap();
    let expected: BTreeSet<String> = all.filter(|text| analyze(text, 1).prime).collect();
    assert_eq!(generate(&Query { prime: true, ..plain(2, 7, 14) }).unwrap().collect::<BTreeSet<_>>(), expected);
    assert!(!expected.is_empty() && generate(&Query { prime: true, ..plain(12, 35, 30) }).unwrap().tally(1000) > 0);
}

#[test]
fn counts_follow_the_closed_form() {
    // One short of the greatest possible height leaves out just the pattern with a single throw.
    for (balls, period) in [(3u32, 5u32), (2, 7), (5, 11), (7, 13), (2, 59)] {
        let sequences = BigUint::from(balls + 1).pow(period) - BigUint::from(balls).pow(period);
        let expected = (sequences - 1u32) / period;
        let query = |less| plain(balls as usize, (balls * period) as usize - less, period as usize);
        assert_eq!(count(&query(0)).unwrap(), expected);
        assert!(period > 13 || count(&query(1)).unwrap() + 1u32 == expected);
    }
}

#[test]
fn counts_can_be_larger_than_any_machine_word() {
    // Throws of h become throws of the greatest height less h, which exchanges balls and gaps.
    let (count, dual) = (count(&plain(3, 7, 100)).unwrap(), count(&plain(4, 7, 100)).unwrap());
    assert!(count == dual && count.bits() > 128);
}

#[test]
fn patterns_start_where_a_juggler_would() {
    let listed: Vec<String> = (2..=5).flat_map(|period| generate(&plain(3, 5, period)).unwrap()).collect();
    for usual in ["51", "441", "4413", "5313", "45141", "55500", "52512"] {
        assert!(listed.contains(&usual.into()), "{usual}");
    }
    assert!(generate(&plain(17, 35, 2)).unwrap().all(|text| analyze(&text, 1).balls == Some(17)));
}

#[test]
fn a_bad_or_hopeless_query_is_refused() {
    assert_eq!(generate(&Query { exclude: vec![1, 3, 5, 7, 9], ..plain(5, 9, 41) }).unwrap().next(), None);
    assert!(count(&plain(3, 5, 0)).unwrap_err().to_string().starts_with("period"));
    assert!(count(&Query { prime: true, ..plain(12, 35, 30) }).unwrap_err().to_string().contains("generate"));
}

#[test]
fn long_primes_are_those_that_a_plain_walk_finds() {
    /// Every closed walk from a state through greater ones, by its length.
    fn walk(path: &mut Vec<u32>, heights: &[usize], lengths: &mut [usize]) {
        let state = path[path.len() - 1];
        for &height in heights
            .iter()
            .filter(|&&height| (height > 0) == (state & 1 == 1) && (height == 0 || state >> height & 1 == 0))
        {
            let next = (state | u32::from(height > 0) << height) >> 1;
            lengths[path.len()] += usize::from(next == path[0]);
            if next > path[0] && !path.contains(&next) {
                path.push(next);
                walk(path, heights, lengths);
                path.pop();
            }
        }
    }
    for (balls, slots, exclude) in [
        (2, 6, vec![]),
        (3, 6, vec![]),
        (2, 8, vec![]),
        (4, 6, vec![]),
        (3, 7, vec![2, 4]),
        (3, 7, vec![0]),
        (3, 7, vec![7]),
        (1, 5, vec![]),
    ] {
        let heights: Vec<usize> = (0..=slots).filter(|height| !exclude.contains(height)).collect();
        let mut lengths = [0; 40];
        for state in (0..1u32 << slots).filter(|state| state.count_ones() == balls) {
            walk(&mut vec![state], &heights, &mut lengths);
        }
        for (period, &expected) in lengths.iter().enumerate().skip(1) {
            let query = Query { prime: true, exclude: exclude.clone(), ..plain(balls as usize, slots, period) };
            let found: HashSet<String> = generate(&query).unwrap().collect();
            assert_eq!(found.len(), expected, "{query:?}");
            assert!(
                found
                    .iter()
                    .take(30)
                    .map(|text| analyze(text, 1))
                    .all(|facts| facts.prime && facts.pattern.unwrap().period() == period)
            );
            let [ground, excited] =
                [true, false].map(|ground| count(&Query { ground: Some(ground), ..query.clone() }).unwrap());
            assert_eq!(ground + excited, expected.into());
        }
    }
    assert_eq!(count(&Query { prime: true, ..plain(4, 9, 112) }), Ok(5u32.into()));
}

#[test]
fn listing_with_filters_agrees_with_counting_and_with_filtering_afterwards() {
    let mut rng = Rng::with_seed(17);
    for _ in 0..150 {
        let (sync, multiplex, balls) = (rng.u8(..3) == 0, rng.usize(1..3), rng.usize(2..5));
        let max_throw = balls + rng.usize(1..4);
        let period = if multiplex == 1 { rng.usize(7..12) } else { rng.usize(4..7) };
        let mut some = || Vec::from_iter((0..rng.usize(..3)).map(|_| rng.usize(..=max_throw)));
        let (include, exclude) = (some(), some());
        let ground = [None, Some(true), Some(false)][rng.usize(..3)];
        let query =
            Query { sync, multiplex: Some(multiplex), include, exclude, ground, ..plain(balls, max_throw, period) };
        let listed: Vec<String> = generate(&query).unwrap().collect();
        assert_eq!(count_by_formula(&query), Ok(Some(listed.len().into())), "{query:?}");
        if multiplex > 1 && listed.len() < 3_000 {
            let expected: Vec<&String> = listed.iter().filter(|text| !squeezes(&pattern(text))).collect();
            let found: Vec<String> = generate(&Query { no_squeeze: true, ..query.clone() }).unwrap().collect();
            assert_eq!(Vec::from_iter(&found), expected, "{query:?}");
        }
    }
}

#[test]
fn a_shape_is_filled_in_every_way() {
    for (like, balls) in [("9????", 5), ("?5?1?", 3), ("????", 2), ("10 ? ? 2", 6), ("97?31", 4)] {
        let shape = siteswap::parse_shape(like).unwrap();
        let fits = |heights: &Vec<usize>| {
            heights.iter().zip(&shape).all(|(height, given)| given.map_or(*height <= 8, |given| given == *height))
        };
        let texts = all_lists(shape.len(), 11).filter(fits).map(|heights| common::digits(&heights));
        let expected: BTreeSet<String> = texts
            .map(|text| pattern(&text))
            .filter(|read| read.balls() == Some(balls))
            .map(|read| read.to_string())
            .collect();
        let query = Query { like: Some(like.into()), ..plain(balls, 8, shape.len()) };
        assert_eq!(generate(&query).unwrap().collect::<BTreeSet<_>>(), expected, "{like}");
    }
    assert!(count(&Query { like: Some("5?1".into()), ..plain(3, 5, 4) }).unwrap_err().to_string().starts_with("like"));
}

#[test]
fn each_variation_is_valid_and_is_what_it_says() {
    let mut rng = Rng::with_seed(5);
    let texts = (0..300).map(|_| random_pattern(&mut rng, false).text());
    for text in texts
        .chain(["3.5p 3 1", "4p 3", "2:86277", "3:a89", "3:b97", "(4x,4px)*", "3:4p 3 3", "2:784746"].map(String::from))
    {
        let original = pattern(&text);
        for (variation, varied) in original.variations() {
            let varied = siteswap::parse(&varied, original.jugglers()).pattern.unwrap();
            let (balls, before) =
                (varied.balls().unwrap_or_else(|| panic!("{text} {variation:?}")), original.balls().unwrap());
            match variation {
                Variation::OneMore => assert_eq!(balls, before + 1, "{text}"),
                Variation::Dual => assert_eq!(balls, original.highest() - before, "{text}"),
                Variation::Reverse => assert_eq!(balls, before, "{text}"),
                _ => {
                    assert!(varied.is_rotation_of(&original) || original.period() > 30, "{text} {variation:?} {varied}")
                }
            }
        }
    }
    let of = |text: &str, wanted| {
        pattern(text).variations().into_iter().find(|(variation, _)| *variation == wanted).unwrap().1
    };
    assert!(pattern(&of("603", Variation::Reverse)).is_rotation_of(&pattern("630")));
    assert_eq!(
        [of("531", Variation::Dual), of("531", Variation::OneMore), of("531", Variation::Later)],
        ["420", "642", "315"]
    );
}

#[test]
fn every_transition_is_valid_when_spliced_in() {
    let mut rng = Rng::with_seed(2);
    let mut texts: Vec<String> = (0..500).map(|_| random_pattern(&mut rng, false).text()).collect();
    texts.extend(SHOWCASE.iter().chain(&["L4B L", "4 R", "L4B"]).map(|text| text.to_string()));
    let kind = |text: &String| (analyze(text, 1).balls, pattern(text).jugglers());
    texts.sort_by_cached_key(kind);
    for group in texts.chunk_by(|a, b| kind(a) == kind(b)) {
        for (from, to) in group.iter().flat_map(|from| group.iter().rev().take(5).map(move |to| (from, to))) {
            let ways = transitions(from, to).unwrap();
            for (there, back) in ways.there.iter().zip(ways.back.iter().rev().cycle()).take(4) {
                let joined = format!("{}{there}{}{back}", ways.from, ways.to);
                assert_eq!(analyze(&joined, 1).balls, kind(from).0, "{from} and {to}: {joined}");
            }
            assert!(!ways.there.is_empty() && !ways.back.is_empty(), "{from} and {to}");
        }
    }
}

#[test]
fn no_shorter_transition_exists() {
    let listed: Vec<String> = (1..=3).flat_map(|period| generate(&plain(3, 7, period)).unwrap()).collect();
    for (from, to) in listed.iter().flat_map(|from| listed.iter().map(move |to| (from, to))) {
        let ways = transitions(from, to).unwrap();
        let joins = |there: &String| analyze(&format!("{from}{there}{to}{}", ways.back[0]), 1).balls == Some(3);
        assert!(ways.there.iter().all(joins), "{from} to {to}");
        let mut shorter = (0..ways.there[0].len().min(4)).flat_map(|length| all_lists(length, 10));
        assert!(!shorter.any(|list| joins(&digits(&list))), "{from} to {to}");
    }
}

#[test]
fn transitions_name_what_is_wrong() {
    assert_eq!(transitions("3", "531").unwrap().there, [""]);
    assert_eq!(
        transitions("3", "4").unwrap_err().to_string(),
        "The first pattern has 3 balls and the second has 4, so no throws can join them."
    );
    assert_eq!(transitions("6", "<3|3>").unwrap_err().kind.category(), Category::Jugglers);
    assert!(transitions("3", "54").unwrap_err().to_string().starts_with("In the second pattern: "));
    assert_eq!(
        entries("71").map(|ways| (ways.there[0].clone(), ways.back[0].clone())),
        Some(("56".into(), "23".into()))
    );
}

#[test]
fn the_state_graph_is_whole_when_small_and_holds_the_path() {
    let whole = StateGraph::around(&pattern("531"), 5).unwrap();
    assert_eq!((whole.is_whole, whole.states.len(), whole.edges.len()), (true, 10, 22));
    for (text, height) in [("531", 5), ("97531", 13), ("(4,2x)(2x,4)", 6), ("[54]24", 5), ("0", 0), ("3", 3)] {
        let drawing = lay_out(StateGraph::around(&pattern(text), height).unwrap(), 700.0);
        let mut path = drawing.path.clone();
        path.dedup();
        assert_eq!(path.iter().map(|&edge| &*drawing.edges[edge].throw).collect::<String>(), text);
        assert!(drawing.states.len() <= 15);
    }
}

#[test]
fn a_closed_walk_is_a_pattern_wherever_it_begins() {
    let mut rng = Rng::with_seed(3);
    let written = ["L531", "3(4x,3)2x", "4414412x3(4,2x)(2x,4)(4x,3)", "R3B R3B", "(4,4)!(0,0)!", "[4444]0", "R1x"];
    let random = Vec::from_iter((0..600).map(|_| random_pattern(&mut rng, false).text()));
    let ways = random.array_windows().filter_map(|[from, to]| transitions(from, to).ok());
    let mixed = ways.map(|ways| format!("{}{}{}{}", ways.from, ways.there[0], ways.to, ways.back[0]));
    let mut walked = 0;
    for text in written.map(String::from).into_iter().chain(mixed).chain(random.clone()) {
        let Some(graph) = StateGraph::around(&pattern(&text), 6) else { continue };
        for start in graph.path.iter().map(|&edge| graph.edges[edge].from) {
            let (mut at, mut throws) = (start, Vec::new());
            for _ in 0..30 {
                let exits = Vec::from_iter(graph.edges.iter().filter(|edge| edge.from == at));
                let Some(edge) = rng.choice(exits) else { break };
                at = edge.to;
                throws.push(edge.throw.as_str());
                if at == start {
                    let walk = throws.join(" ");
                    assert_eq!(analyze(&walk, 1).balls, analyze(&text, 1).balls, "{walk}, around {text}");
                    walked += 1;
                }
            }
        }
    }
    assert!(walked > 1000, "{walked}");
}

#[test]
fn no_label_of_a_state_graph_covers_another() {
    let sync = |balls, max_throw| Query { sync: true, ..plain(balls, max_throw, 4) };
    let multiplex = |balls, max_throw| Query { multiplex: Some(2), ..plain(balls, max_throw, 3) };
    for query in [plain(3, 5, 5), plain(5, 9, 4), sync(3, 4), sync(4, 6), sync(5, 8), multiplex(3, 3), multiplex(5, 6)]
    {
        for found in generate(&query).unwrap().take(60) {
            let edges = lay_out(StateGraph::around(&pattern(&found), query.max_throw).unwrap(), 700.0).edges;
            for (i, a) in edges.iter().enumerate() {
                for b in &edges[..i] {
                    let (apart, width) = (a.label - b.label, (a.label_width + b.label_width) / 2.0);
                    // Their padding may touch.
                    assert!(apart.x.abs() > width - 6.0 || apart.y.abs() > 16.0, "{found}: {} {}", a.throw, b.throw);
                }
            }
        }
    }
}

/// The throws of every walk that returns to the first state within this many edges.
fn closed_walks(graph: &StateGraph, from: usize, edges: usize) -> Vec<String> {
    let mut walks = Vec::new();
    for edge in graph.edges.iter().filter(|edge| edges > 0 && edge.from == from) {
        walks.extend((edge.to == 0).then(|| edge.throw.clone()));
        walks.extend(closed_walks(graph, edge.to, edges - 1).iter().map(|rest| format!("{} {rest}", edge.throw)));
    }
    walks
}

#[test]
fn every_closed_walk_is_a_pattern_through_the_same_state() {
    for (text, height) in [("441", 7), ("(4,2x)*", 4), ("(6x,4)*", 9), ("[54]24", 6), ("[32]1", 3), ("([44],2x)*", 6)] {
        let graph = StateGraph::around(&pattern(text), height).unwrap();
        let walks = closed_walks(&graph, 0, 4);
        assert!(walks.len() > 4, "{text}");
        for walk in walks {
            assert_eq!(StateGraph::around(&pattern(&walk), height).unwrap().states[0], graph.states[0], "{walk}");
        }
    }
}

#[test]
fn a_whole_graph_has_every_move_of_the_patterns_that_the_search_finds() {
    for (text, query) in
        [("(4,2x)*", Query { sync: true, ..plain(3, 4, 6) }), ("[32]1", Query { multiplex: Some(2), ..plain(3, 3, 5) })]
    {
        let moves = |graph: &StateGraph, edges: Vec<usize>| {
            let named = edges.into_iter().map(|i| &graph.edges[i]);
            BTreeSet::from_iter(named.map(|edge| (graph.states[edge.from].clone(), edge.throw.clone())))
        };
        let whole = StateGraph::around(&pattern(text), query.max_throw).unwrap();
        let drawn = moves(&whole, (0..whole.edges.len()).collect());
        assert!(whole.is_whole, "{text}");
        for found in generate(&query).unwrap() {
            let graph = StateGraph::around(&pattern(&found), query.max_throw).unwrap();
            assert!(moves(&graph, graph.path.clone()).is_subset(&drawn), "{found}");
        }
    }
}

#[test]
fn the_widest_multiplex_can_be_listed() {
    // With a period of 1, a pattern is a way to write 15 as a sum of at most 8 heights.
    fn sums(total: usize, parts: usize, highest: usize) -> usize {
        match (total, parts) {
            (0, _) => 1,
            (_, 0) => 0,
            _ => (1..=highest.min(total)).map(|first| sums(total - first, parts - 1, first)).sum(),
        }
    }
    assert_eq!(generate(&Query { multiplex: Some(8), ..plain(15, 15, 1) }).unwrap().count(), sums(15, 8, 15));
}

#[test]
fn the_way_into_a_ground_pattern_fits_it_as_written() {
    let rotations = |text: String| (0..text.len()).map(move |by| format!("{}{}", &text[by..], &text[..by]));
    let ground = (1..=4).flat_map(|period| generate(&Query { ground: Some(true), ..plain(4, 8, period) }).unwrap());
    for text in ground.flat_map(rotations).chain(["[54]24".into(), "(4,2x)*".into()]) {
        let ways = entries(&text).unwrap();
        let joined = format!("{}{}{}{}", ways.from, ways.there[0], ways.to, ways.back[0]);
        assert!(analyze(&joined, 1).is_valid(), "{text}: {joined}");
    }
    assert_ne!(entries("3 4 5").unwrap().there, [""]);
}

#[test]
fn fewer_edges_of_a_state_graph_cross_than_on_a_circle() {
    use kurbo::{Point, Vec2};
    for width in [330.0, 700.0] {
        let drawing = lay_out(StateGraph::around(&pattern("531"), 5).unwrap(), width);
        let crossings = |center: &dyn Fn(usize) -> Point| {
            let lines = Vec::from_iter(drawing.edges.iter().map(|edge| (center(edge.from), center(edge.to))));
            let is_split_by =
                |(a, b): (Point, Point), (c, d): (Point, Point)| (d - c).cross(a - c) * (d - c).cross(b - c) < -1.0;
            let pairs = lines.iter().enumerate().flat_map(|(i, &a)| lines[..i].iter().map(move |&b| (a, b)));
            pairs.filter(|&(a, b)| is_split_by(a, b) && is_split_by(b, a)).count()
        };
        let step = std::f64::consts::TAU / drawing.states.len() as f64;
        let on_a_circle = crossings(&|state| (200.0 * Vec2::from_angle(step * state as f64)).to_point());
        let on_the_grid = crossings(&|state| drawing.states[state].center);
        assert!(on_the_grid < on_a_circle, "{on_the_grid} against {on_a_circle}");
    }
}
