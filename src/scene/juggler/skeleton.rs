//! A juggler's joints, placed so that the hands are where the routine has them. Every bone keeps its length.
//!
//! They are worked out in the juggler's own frame: x to the right, y forward, and z up from the floor.

use super::props::PropSize;
use crate::routine::{Ending, HAND_HEIGHT, Pose, Routine, Stance, ease};
use crate::scene::Prop;
use glam::{DMat3, DQuat, DVec3, dvec3};
use num_traits::clamp;

/// A ball's centre bounces at 0, so the floor is its radius below that.
pub const FLOOR: f64 = -5.0;
pub const HEAD_TOP: f64 = 164.0;

pub const UPPER_ARM: f64 = 30.0;
pub const FOREARM: f64 = 26.0;
pub const THIGH: f64 = 41.0;
pub const SHIN: f64 = 40.0;
pub const SPINE: f64 = 46.0;
const HALF_SHOULDERS: f64 = 16.0;
const HALF_HIPS: f64 = 8.5;
const PELVIS: DVec3 = dvec3(0.0, 0.0, 83.0);
const ANKLE_HEIGHT: f64 = FLOOR + 7.5;
const NECK: f64 = 22.0;
/// From the wrist to the middle of the palm.
const PALM: f64 = 5.5;

#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub shoulder: DVec3,
    pub elbow: DVec3,
    pub wrist: DVec3,
    /// The hand's directions: towards the thumb, along the fingers, and out of the palm.
    pub hand: DMat3,
    /// From 0 for an open hand to 1 for one that is closed round a prop.
    pub grasp: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub hip: DVec3,
    pub knee: DVec3,
    pub ankle: DVec3,
    /// Towards the toes.
    pub foot: DVec3,
}

/// In the world. Arms and legs are right, then left, and a frame's directions are right, forward and up.
#[derive(Clone, Debug)]
pub struct Skeleton {
    pub pelvis: DVec3,
    pub hip_frame: DMat3,
    /// Between the shoulders.
    pub chest: DVec3,
    pub chest_frame: DMat3,
    pub head: DVec3,
    pub head_frame: DMat3,
    /// Where the eyes look, in the head's frame.
    pub gaze: DVec3,
    /// From 0 to 1 after a crash.
    pub dismay: f64,
    pub arms: [Arm; 2],
    pub legs: [Leg; 2],
    /// The radius of what the hands close round.
    pub grip_radius: f64,
}

/// What the routine asks of one side of the body.
#[derive(Clone, Copy)]
struct Side {
    /// 1 for the right and -1 for the left.
    outwards: f64,
    hand: DVec3,
    grasp: f64,
    /// From 0 for palm up to 1 for palm down.
    turn: f64,
    leg_lift: f64,
}

impl Skeleton {
    pub fn new(routine: &Routine, pose: &Pose, juggler: usize, prop_size: PropSize, time: f64) -> Self {
        let stance = pose.stances[juggler];
        let feet = stance.origin - DVec3::Z * HAND_HEIGHT;
        let own = |point: DVec3| stance.turn_back(point - feet);
        let dismay = match routine.ending {
            Ending::Crashes(crash) => ease(time, crash, crash + 0.3),
            Ending::Loops => 0.0,
        };
        let sides = [(juggler, 1.0), (juggler + routine.jugglers(), -1.0)].map(|(hand, outwards)| {
            let place = pose.hands[hand];
            let nearest =
                pose.props.iter().map(|prop| prop.place.distance_squared(place)).fold(f64::INFINITY, f64::min);
            let turn = match prop_size.prop {
                // A ball that is carried high is held from above, unless the hand is back over the shoulder.
                Prop::Ball | Prop::Square => {
                    routine.claw(hand, time).max(ease(own(place).z, 124.0, 142.0) * ease(own(place).y, 16.0, 26.0))
                }
                Prop::Club | Prop::Ring => 0.42 * (1.0 - dismay),
            };
            let leg_lift = routine.leg_lift(hand, time)
                * routine.launch.map_or(1.0, |launch| ease(time, launch.wind_up, launch.first_release));
            Side { outwards, hand: own(place), grasp: ease(nearest.sqrt(), 20.0, 3.0), turn, leg_lift }
        });

        let grip_radius = prop_size.grip_radius();
        let (pelvis, chest, chest_frame) = trunk(&sides, grip_radius);
        let hip_frame = frame(DVec3::X.lerp(chest_frame.x_axis, 0.35), DVec3::Z.lerp(chest_frame.z_axis, 0.5));
        let arms = sides.map(|side| arm(side, shoulder(chest, chest_frame, side.outwards), grip_radius));
        let walking = stance.turn_back(stance.velocity).with_z(0.0);
        let legs = sides.map(|side| leg(side, pelvis + hip_frame.x_axis * side.outwards * HALF_HIPS, walking, time));

        let top = own(top_of_pattern(pose, &stance)).lerp(dvec3(0.0, 70.0, 60.0), dismay);
        let head = chest + (chest_frame.z_axis + DVec3::Z + DVec3::Y * 0.12).normalize() * NECK;
        // The head goes part of the way, and the eyes the rest.
        let sight = (top.with_y(top.y.max(0.0) + 45.0) - head).normalize();
        let facing = DVec3::Y.lerp(sight, 0.55).normalize();
        let head_frame = DMat3::from_quat(DQuat::from_rotation_arc(DVec3::Y, facing));

        let turned = |frame: DMat3| {
            DMat3::from_cols(stance.turn(frame.x_axis), stance.turn(frame.y_axis), stance.turn(frame.z_axis))
        };
        let placed = |point: DVec3| feet + stance.turn(point);
        Skeleton {
            pelvis: placed(pelvis),
            hip_frame: turned(hip_frame),
            chest: placed(chest),
            chest_frame: turned(chest_frame),
            head: placed(head),
            head_frame: turned(head_frame),
            gaze: head_frame.transpose() * sight,
            dismay,
            arms: arms.map(|arm| Arm {
                shoulder: placed(arm.shoulder),
                elbow: placed(arm.elbow),
                wrist: placed(arm.wrist),
                hand: turned(arm.hand),
                ..arm
            }),
            legs: legs.map(|leg| Leg {
                hip: placed(leg.hip),
                knee: placed(leg.knee),
                ankle: placed(leg.ankle),
                foot: stance.turn(leg.foot),
            }),
            grip_radius,
        }
    }
}

/// The frame with this up, whose right is as near as it can be to `right`.
fn frame(right: DVec3, up: DVec3) -> DMat3 {
    let up = up.normalize_or(DVec3::Z);
    let forward = up.cross(right).normalize_or(DVec3::Y);
    DMat3::from_cols(forward.cross(up), forward, up)
}

fn shoulder(chest: DVec3, chest_frame: DMat3, outwards: f64) -> DVec3 {
    chest + chest_frame * dvec3(outwards * HALF_SHOULDERS, 0.0, -1.5)
}

/// The pelvis, the chest and the chest's frame. The body sways and turns with the hands, and goes after one that is far.
fn trunk(sides: &[Side; 2], grip_radius: f64) -> (DVec3, DVec3, DMat3) {
    // A shoulder comes forward as its hand crosses the body, and goes back with a hand behind it.
    let forwardness = |side: &Side| {
        0.3 * (side.hand.y - 30.0) + 0.35 * (10.0 - side.hand.x * side.outwards).max(0.0) * ease(side.hand.y, 0.0, 20.0)
    };
    let twist = clamp((forwardness(&sides[0]) - forwardness(&sides[1])) / 42.0, -0.6, 0.6);
    let right = dvec3(1.0, twist, clamp(sides[0].hand.z - sides[1].hand.z, -60.0, 60.0) / 330.0);
    let sway = clamp(0.09 * (sides[0].hand.x + sides[1].hand.x), -6.0, 6.0);
    let counterweight = sides.iter().map(|side| -4.0 * side.outwards * side.leg_lift).sum::<f64>();
    let mut chest = PELVIS + dvec3(sway + counterweight, 1.0, SPINE - 0.3);
    let frame_at = |chest: DVec3| frame(right, chest - PELVIS + DVec3::Z * 0.6 * (PELVIS.z + SPINE - chest.z).max(0.0));
    for _ in 0..6 {
        let pull = |side: &Side| {
            let shoulder = shoulder(chest, frame_at(chest), side.outwards);
            let to_wrist = wrist(side, shoulder, grip_radius).0 - shoulder;
            to_wrist - to_wrist.clamp_length_max(0.96 * (UPPER_ARM + FOREARM))
        };
        let pull = pull(&sides[0]) + pull(&sides[1]);
        // It leans sooner than it crouches, and cannot rise far.
        chest +=
            (pull + DVec3::Y * 0.5 * (-pull.z).max(0.0) * ease(sides[0].hand.y.min(sides[1].hand.y), 0.0, 20.0)) * 0.7;
        chest.z = clamp(chest.z, 75.0, PELVIS.z + SPINE + 6.0);
    }
    let chest_frame = frame_at(chest);
    (chest - chest_frame.z_axis * SPINE, chest, chest_frame)
}

/// Where the wrist must be for the prop to lie in the palm, and the hand's directions.
fn wrist(side: &Side, shoulder: DVec3, grip_radius: f64) -> (DVec3, DMat3) {
    // The fingers point away from where the elbow will be, and stay near to level.
    let elbow = shoulder + dvec3(side.outwards * 9.0, -6.0, -24.0);
    let away = (side.hand - elbow) * dvec3(1.0, 1.0, 0.35);
    let fingers = away.with_z(clamp(away.z, -12.0, 20.0)).normalize_or(DVec3::Y);
    let up = DVec3::Z.reject_from_normalized(fingers).normalize_or(DVec3::NEG_Y);
    let palm = DQuat::from_axis_angle(fingers, -side.outwards * std::f64::consts::PI * side.turn) * up;
    let thumb = fingers.cross(palm) * side.outwards;
    (side.hand - palm * (grip_radius + 0.8) - fingers * PALM, DMat3::from_cols(thumb, fingers, palm))
}

fn arm(side: Side, shoulder: DVec3, grip_radius: f64) -> Arm {
    let (target, hand) = wrist(&side, shoulder, grip_radius);
    // The elbow hangs down and back. It comes out and forward to reach across, and out and back to reach behind.
    let (across, behind) = (ease(side.hand.x * side.outwards, 12.0, -22.0), ease(side.hand.y, 14.0, -12.0));
    let raised = ease(side.hand.z, 115.0, 150.0).max(side.leg_lift);
    let bend = dvec3(
        side.outwards * (0.3 + 0.35 * across + 0.7 * behind + 0.6 * raised),
        -0.5 + 1.0 * across * (1.0 - behind),
        -0.6,
    );
    let (elbow, wrist) = reach(shoulder, target, UPPER_ARM, FOREARM, bend);
    Arm { shoulder, elbow, wrist, hand, grasp: side.grasp }
}

fn leg(side: Side, hip: DVec3, walking: DVec3, time: f64) -> Leg {
    const STEPS_A_SECOND: f64 = 1.8;
    let (swing, lift) = (time * STEPS_A_SECOND * std::f64::consts::PI).sin_cos();
    let stride = (walking / (2.0 * STEPS_A_SECOND)).clamp_length_max(17.0);
    let step = stride * swing * side.outwards + DVec3::Z * 0.3 * stride.length() * (lift * side.outwards).max(0.0);
    let standing = dvec3(side.outwards * 12.5, -1.0, ANKLE_HEIGHT) + step;
    let lifted = hip + dvec3(side.outwards * 16.0, 56.0, -20.0);
    let target = standing.lerp(lifted, side.leg_lift);
    let (knee, ankle) = reach(hip, target, THIGH, SHIN, dvec3(side.outwards * 0.2, 1.0, side.leg_lift));
    Leg { hip, knee, ankle, foot: dvec3(side.outwards * 0.3, 1.0, 0.6 * side.leg_lift).normalize() }
}

/// The joint and the end of a limb of two bones, which reaches as near to the target as it can and bends this way.
fn reach(root: DVec3, target: DVec3, first: f64, second: f64, bend: DVec3) -> (DVec3, DVec3) {
    let direction = (target - root).normalize_or(DVec3::NEG_Z);
    let distance = clamp(root.distance(target), (first - second).abs() + 1.0, first + second);
    let along = (first * first - second * second + distance * distance) / (2.0 * distance);
    let sideways = bend.reject_from_normalized(direction).normalize_or(direction.any_orthonormal_vector());
    (root + direction * along + sideways * (first * first - along * along).max(0.0).sqrt(), root + direction * distance)
}

/// An average of the props, in which the high ones and the near ones count most.
fn top_of_pattern(pose: &Pose, stance: &Stance) -> DVec3 {
    let resting = stance.hand_point(dvec3(0.0, 20.0, 45.0));
    let (mut sum, mut total) = (resting, 1.0);
    for prop in pose.props.iter().take(40) {
        let above_hands = clamp(prop.place.z - stance.origin.z, 0.0, 150.0);
        let distance = prop.place.truncate().distance(stance.origin.truncate());
        let weight = (above_hands / 30.0).powi(2) / (1.0 + (distance / 150.0).powi(2));
        sum += prop.place * weight;
        total += weight;
    }
    sum / total
}
