//! A skeleton with flesh and clothes on.

use super::camera::Lens;
use super::head;
use super::skeleton::{Arm, FLOOR, HEAD_TOP, Leg, Skeleton};
use super::solids::{Ellipsoid, End, Solids, end};
use crate::routine::{HAND_HEIGHT, Stance};
use crate::scene::shapes::Picture;
use crate::scene::{Color, Geometry};
use glam::{DMat3, DVec3, dvec3};
use kurbo::BezPath;

/// Radii, in centimetres.
const SLEEVE: f64 = 5.3;
const ELBOW: f64 = 3.8;
const WRIST: f64 = 2.6;
const KNEE: f64 = 6.0;

pub fn add(solids: &mut Solids, skeleton: &Skeleton, shirt: Color) {
    if !solids.lens.faces(skeleton.chest) {
        return;
    }
    let body = body_nearness(solids, skeleton);
    for limb in &skeleton.legs {
        leg(solids, limb, body);
    }
    solids.part(body - 0.2);
    hips(solids, skeleton);
    solids.part(body);
    torso(solids, skeleton, shirt);
    solids.part(solids.nearness(skeleton.head).max(body + 0.1));
    head::add(solids, skeleton);

    let forearms = forearm_nearness(solids, &skeleton.arms);
    for (limb, forearm) in skeleton.arms.iter().zip(forearms) {
        arm(solids, skeleton, limb, forearm, shirt);
        hand(solids, limb, skeleton.grip_radius, forearm);
    }
}

/// What a juggler sees of themselves.
pub fn own_arms(solids: &mut Solids, skeleton: &Skeleton) {
    let forearms = forearm_nearness(solids, &skeleton.arms);
    for (limb, forearm) in skeleton.arms.iter().zip(forearms) {
        if solids.lens.faces(limb.wrist) {
            // It is carried on downwards, out of the picture.
            let beyond = limb.elbow + (limb.elbow - limb.wrist) * 0.8 - DVec3::Z * 60.0;
            solids.part(forearm);
            solids.limb(end(beyond, ELBOW + 0.6), end(limb.wrist, WRIST), Color::Skin.solid());
            hand(solids, limb, skeleton.grip_radius, forearm);
        }
    }
}

fn body_nearness(solids: &Solids, skeleton: &Skeleton) -> f64 {
    solids.nearness(skeleton.chest.midpoint(skeleton.pelvis))
}

fn part_of(center: DVec3, frame: DMat3, offset: DVec3, radii: DVec3) -> Ellipsoid {
    Ellipsoid { center: center + frame * offset, frame, radii }
}

fn ball(center: DVec3, radius: f64) -> Ellipsoid {
    Ellipsoid { center, frame: DMat3::IDENTITY, radii: DVec3::splat(radius) }
}

fn torso(solids: &mut Solids, skeleton: &Skeleton, shirt: Color) {
    let of_chest = |offset, radii| part_of(skeleton.chest, skeleton.chest_frame, offset, radii);
    let outline = solids.hull(&[
        of_chest(dvec3(0.0, -0.5, 3.0), dvec3(9.0, 6.5, 6.0)),
        of_chest(dvec3(0.0, 0.0, 0.0), dvec3(15.0, 7.5, 6.6)),
        ball(skeleton.arms[0].shoulder.lerp(skeleton.chest, 0.08), SLEEVE),
        ball(skeleton.arms[1].shoulder.lerp(skeleton.chest, 0.08), SLEEVE),
        of_chest(dvec3(0.0, 0.8, -12.0), dvec3(16.0, 10.8, 12.0)),
        part_of(skeleton.pelvis, skeleton.hip_frame, dvec3(0.0, 0.0, 4.0), dvec3(15.2, 10.2, 1.6)),
    ]);
    solids.outlined(outline, shirt.solid());
}

/// The seat of the trousers. It has no outline, so that the legs grow out of it.
fn hips(solids: &mut Solids, skeleton: &Skeleton) {
    let seat = solids.hull(&[
        part_of(skeleton.pelvis, skeleton.hip_frame, dvec3(0.0, 0.0, 4.0), dvec3(14.6, 9.0, 2.0)),
        part_of(skeleton.pelvis, skeleton.hip_frame, dvec3(0.0, 0.0, -2.0), dvec3(13.5, 7.0, 8.0)),
    ]);
    solids.picture.fill(Geometry::Path(seat), Color::Trousers.solid());
}

fn leg(solids: &mut Solids, leg: &Leg, body: f64) {
    let trousers = Color::Trousers.solid();
    // A leg that stands is under the shirt, and one that is lifted towards the camera is in front of it.
    let is_raised = leg.knee.z > leg.hip.z - 22.0;
    let nearness = solids.nearness(leg.hip.lerp(leg.knee, 0.7));
    let nearness = if is_raised { nearness } else { body - 30.0 + 0.2 * (nearness - body) };
    solids.part(nearness);
    let frame = DMat3::from_cols(
        leg.foot.cross(DVec3::Z).normalize_or(DVec3::X),
        leg.foot,
        leg.foot.cross(DVec3::Z).cross(leg.foot).normalize_or(DVec3::Z),
    );
    let shoe = solids.hull(&[
        part_of(leg.ankle, frame, dvec3(0.0, -1.0, -3.2), dvec3(4.4, 5.0, 4.2)),
        part_of(leg.ankle, frame, dvec3(0.0, 11.0, -4.8), dvec3(4.8, 7.0, 2.7)),
    ]);
    solids.outlined(shoe, Color::White.solid());
    let (hip, knee) = (end(leg.hip, 7.4), end(leg.knee, KNEE));
    let hem = end(leg.ankle.lerp(leg.knee, 0.04), 4.5);
    if solids.nearness(leg.ankle) > solids.nearness(leg.hip) {
        solids.limb(hip, knee, trousers);
        solids.joined_limb(knee, end(leg.ankle.lerp(leg.knee, 0.12), 4.6), trousers);
    } else {
        solids.cuffed_limb(knee, hem, trousers);
        solids.joined_limb(knee, hip, trousers);
    }
}

/// The nearness of each forearm. Where the two cross in the picture, it is that at the crossing.
fn forearm_nearness(solids: &Solids, arms: &[Arm; 2]) -> [f64; 2] {
    // The hand counts as part of the forearm.
    let ends = arms.map(|arm| [arm.elbow, arm.wrist + arm.hand.y_axis * 9.0].map(|point| solids.lens.see(point)));
    let [right, left] = ends.map(|[elbow, fingers]| fingers.at - elbow.at);
    let between = ends[1][0].at - ends[0][0].at;
    let crossing = [between.cross(left), between.cross(right)].map(|share| share / right.cross(left));
    let shares = if crossing.iter().all(|share| (0.0..=1.15).contains(share)) { crossing } else { [0.5; 2] };
    [0, 1]
        .map(|side| ends[side][0].nearness + (ends[side][1].nearness - ends[side][0].nearness) * shares[side].min(0.8))
}

fn arm(solids: &mut Solids, skeleton: &Skeleton, arm: &Arm, forearm: f64, shirt: Color) {
    let body = body_nearness(solids, skeleton);
    let skin = Color::Skin.solid();
    let (shoulder, elbow, wrist) = (end(arm.shoulder, 4.4), end(arm.elbow, ELBOW), end(arm.wrist, WRIST));
    // An arm that hangs level with the body is in front of it, so that its sleeve does not flicker.
    let upper = solids.nearness(arm.shoulder.midpoint(arm.elbow));
    let upper = if (body - 7.0..body + 0.3).contains(&upper) { body + 0.3 } else { upper };
    // The nearer of the two bones is the one with no line across the elbow.
    let joint = |solids: &mut Solids, far_end: End, is_nearer: bool| match is_nearer {
        true => solids.joined_limb(elbow, far_end, skin),
        false => solids.limb(elbow, far_end, skin),
    };
    solids.part(upper);
    joint(solids, shoulder, upper > forearm);
    solids.cuffed_limb(end(arm.shoulder, SLEEVE), end(arm.shoulder.lerp(arm.elbow, 0.48), SLEEVE - 0.2), shirt.solid());
    // A patch with no outline joins the sleeve to the shirt, just in front of whichever is nearer.
    solids.part(upper.max(body) + 0.01);
    if upper > body {
        let inner = arm.shoulder.lerp(skeleton.chest, 0.32) + skeleton.chest_frame.z_axis * 0.9;
        let radius = SLEEVE - 0.6 * solids.edge / solids.lens.see(arm.shoulder).scale;
        let patch =
            solids.hull(&[ball(arm.shoulder, radius), ball(inner, radius), ball(inner - DVec3::Z * 4.0, radius)]);
        solids.picture.fill(Geometry::Path(patch), shirt.solid());
    }
    solids.part(forearm);
    joint(solids, wrist, upper <= forearm);
}

/// A palm, and fingers and a thumb that close round a prop.
fn hand(solids: &mut Solids, arm: &Arm, grip_radius: f64, forearm: f64) {
    let skin = Color::Skin.solid();
    let at = |thumbwards: f64, along: f64, out: f64| arm.wrist + arm.hand * dvec3(thumbwards, along, out);
    let prop = solids.nearness(at(0.0, 5.5, grip_radius + 0.8));
    let palm = solids.nearness(at(0.0, 5.0, -1.0));
    // Seen from its own side, the palm is behind what it holds.
    let is_behind_prop = arm.hand.z_axis.dot(solids.lens.back) > -0.25;
    let palm = if is_behind_prop { palm.min(prop - 0.2) } else { palm.max(prop + 0.2) };
    solids.part(palm);
    if palm > forearm {
        solids.joined_limb(end(arm.wrist, WRIST), end(at(0.0, 6.0, -0.4), 3.6), skin);
    } else {
        solids.limb(end(arm.wrist, WRIST), end(at(0.0, 6.0, -0.4), 3.6), skin);
        // This hides the line round the end of the forearm.
        let heel = solids.lens.see(at(0.0, 1.2, 0.0));
        solids.part(forearm + 0.01);
        solids.picture.disc(heel.at, WRIST * heel.scale - solids.edge / 2.0, skin);
    }
    if solids.lens.zoom < 0.7 {
        return;
    }

    let curl = |open: DVec3, closed: DVec3| open.lerp(closed, arm.grasp);
    let reach = grip_radius.min(6.0);
    let finger = |side: f64| {
        let knuckle = at(side * 2.2, 7.5, -0.3);
        let middle = curl(at(side * 2.9, 12.5, 0.0), at(side * 2.8, 6.4 + reach, -1.0));
        [knuckle, middle, curl(at(side * 3.5, 15.0, 2.6), at(side * 2.5, 5.6 + reach, 1.9))]
    };
    let thumb = [at(2.0, 2.5, 0.2), at(5.6, 3.8, 0.8), curl(at(7.2, 7.0, 2.2), at(1.0 + reach, 5.5, 3.2))];
    for digits in [&[finger(-1.0), finger(0.0), finger(1.0)][..], &[thumb]] {
        let tip = digits[digits.len() / 2][2];
        solids.part(solids.nearness(tip).max(palm + 0.05));
        let width = 2.3 * solids.lens.see(tip).scale;
        let trace = |from: f64| {
            let mut path = BezPath::new();
            for points in digits {
                let [root, middle, tip] = points.map(|point| solids.lens.see(point).at);
                path.move_to(root.lerp(middle, from));
                path.quad_to(middle, tip);
            }
            Geometry::Path(path)
        };
        // The outline starts later than the finger, so that there is none across the knuckles.
        let (outline, flesh) = (trace(0.45), trace(0.0));
        solids.picture.outline(outline, width + 1.7 * solids.edge, Color::Edge.solid());
        solids.picture.outline(flesh, width, skin);
    }
}

/// Jugglers who are too many, and so too small, to be drawn in full.
pub fn stick_figures(picture: &mut Picture, lens: &Lens, stances: &[Stance]) {
    let point = |stance: &Stance, height: f64| lens.see(stance.origin + DVec3::Z * (height - HAND_HEIGHT)).at;
    // Of a great crowd, so few fall on each pixel that some can stand for all.
    let shown = || stances.iter().step_by(stances.len().div_ceil(200)).filter(|stance| lens.faces(stance.origin));
    for stance in shown() {
        picture.line(
            point(stance, FLOOR + 12.0),
            point(stance, 122.0),
            (26.0 * lens.zoom).max(1.5),
            Color::Outline.solid(),
        );
    }
    for stance in shown() {
        picture.disc(point(stance, HEAD_TOP - 12.0), (12.0 * lens.zoom).max(1.0), Color::Skin.solid());
    }
}
