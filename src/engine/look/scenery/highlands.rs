//! The places of the last four chapters, which climb from an orchard to a summit.

use super::day::{clouds, grass};
use super::scene::Scene;
use super::sprites::Sprite;
use crate::gfx::{Point, Rect, Rgba};

const LAMPLIGHT: u32 = 0xffd24a;

fn fruit_tree(scene: &mut Scene, foot: Point, radius: i32) {
    let radius = scene.scaled(radius) + 2;
    scene.tree(foot, radius, [0x2c6830, 0x48943c, 0x84c450]);
    for _ in 0..radius * 2 / 3 {
        let at = foot
            .offset(scene.roll(-radius * 3 / 4, radius * 3 / 4), -scene.roll(radius * 5 / 4, radius * 7 / 3));
        let fruit = scene.pick(&[0xe8404f, 0xe8404f, 0xe8404f, 0xffd24a]);
        scene.oval(at, [1 + radius / 18; 2], fruit);
        scene.fill(Rect::new(at.x - 1, at.y - 1, 1, 1), 0xfff0d0);
    }
}

/// On every tree, one color of fruit is the commonest.
pub fn orchard(scene: &mut Scene) {
    scene.sky_and_ground([0x58b0e0, 0xfff4d0], [0xc0dc6c, 0x68a844]);
    scene.orb(scene.at(14, -55), scene.scaled(16) + 1, [0xffe070, 0xfffce0]);
    clouds(scene, [0xd8dcf0, 0xf8f4f8, 0xffffff]);
    scene.hills(58, 130, [0xa0c4a8, 0xbcd8b0]);
    scene.hills(34, 95, [0xe0c860, 0xf4e488]);
    scene.hills(12, 70, [0xc0dc6c, 0xdcec8c]);
    for down in (14..100).step_by(22) {
        let mown = Rect::new(0, scene.at(0, down).y, scene.w, (scene.h - scene.horizon) / 10);
        scene.canvas.map(mown, |under| under.mix(Rgba::hex(0xf0f8a0), 40));
    }
    grass(scene, 0x58983c);
    scene.line_up(34, &|scene, at| fruit_tree(scene, at.offset(0, 2), 9));
    let rail = scene.at(0, 7).y;
    for up in [2, 5] {
        scene.fill(Rect::new(0, rail - up, scene.w, 1), 0xfff8e8);
    }
    for x in (0..scene.w).step_by(9) {
        scene.fill(Rect::new(x, rail - 7, 2, 8), 0xffffff);
    }
    scene.scatter(36, [14, 100], &|scene, at| scene.oval(at, [1, 1], 0xe8404f));
    scene.scatter(110, [22, 96], &|scene, at| scene.stand(Sprite::BASKET, at, 0xe8404f));
    scene.scatter(92, [34, 110], &|scene, at| fruit_tree(scene, at, 15));
}

/// A flock keeps together, and a few strays wait to be fetched.
pub fn downs(scene: &mut Scene) {
    scene.sky_and_ground([0x7080c0, 0xf0d8e0], [0x78b888, 0x388068]);
    clouds(scene, [0xa8a0cc, 0xdcd0e8, 0xfff4f4]);
    scene.hills(84, 150, [0x9890c0, 0xb4a8d0]);
    scene.hills(50, 120, [0x6898a0, 0x88b8ac]);
    scene.hills(22, 100, [0x78b888, 0xa0d498]);
    grass(scene, 0x30745c);
    scene.scatter(42, [8, 100], &|scene, at| {
        for _ in 0..7 {
            let (sprig, heather) =
                (at.offset(scene.roll(-6, 6), scene.roll(-2, 2)), scene.pick(&[0xb070c8, 0xe0a0e8]));
            scene.fill(Rect::around(sprig, 1, 3), heather);
        }
    });
    for x in (0..scene.w).step_by(5) {
        let stone = Point::new(x, scene.at(0, 9).y + (x % 180 - 90).abs() / 12);
        for up in [0, 3] {
            scene.oval(stone.offset(up, -up), [3, 2], 0x585c74);
            scene.oval(stone.offset(up, -up - 1), [2, 1], 0xa8acc0);
        }
    }
    scene.stand(Sprite::WINDMILL, scene.at(78, -2), 0xb83838);
    for (across, down) in [(-9, -9), (9, -10), (-19, -2), (0, -2), (19, -3), (-10, 6), (10, 5)] {
        scene.stand(Sprite::SHEEP, scene.at(30, 20).offset(across, down + 9), 0xffffff);
    }
    if !scene.is_postcard() {
        scene.scatter(105, [34, 100], &|scene, at| scene.stand(Sprite::SHEEP, at, 0xffffff));
    }
}

fn house(scene: &mut Scene, foot: Point, tall: i32, [wall, roof]: [u32; 2]) {
    let (wide, tall) = (scene.roll(24, 38), scene.roll(tall / 2, tall));
    let (wide, tall) = (scene.scaled(wide) + 2, scene.scaled(tall));
    let front = Rect::new(foot.x - wide / 2, foot.y - tall, wide, tall);
    scene.fill(front, wall);
    scene.spike(front.top_center(0), wide / 2 + 3, wide / 2, [roof, 0x241c48]);
    for y in (4..tall - 7).step_by(9) {
        for x in (3..wide - 4).step_by(7) {
            let pane = scene.pick(&[LAMPLIGHT, 0xf59038, 0x201840, 0x201840]);
            scene.fill(front.part(x, y, 3, 5), pane);
        }
    }
}

/// Each lamp lights the way to the next.
pub fn town(scene: &mut Scene) {
    scene.sky_and_ground([0x181440, 0xd86870], [0x5c4468, 0x2c2448]);
    scene.flecks(22, [-100, -50], 1, 0xd0c0f0);
    scene.line_up(26, &|scene, at| house(scene, at, 84, [0x483468, 0x583c74]));
    scene.line_up(40, &|scene, at| {
        let wall = scene.pick(&[0x7c4460, 0x50487c, 0x845850]);
        house(scene, at.offset(0, 3), 48, [wall, 0xb04850]);
    });
    scene.scatter(11, [5, 100], &|scene, at| {
        scene.fill(Rect::around(at, 6, 2), 0x6c5478);
        scene.fill(Rect::around(at.offset(0, 1), 6, 1), 0x282040);
    });
    let (wire, span) = (scene.at(0, -44).y, scene.scaled(130).max(30));
    for x in 0..scene.w {
        let at = Point::new(x, wire + x % span * (span - x % span) / (2 * span));
        scene.fill(Rect::around(at, 1, 1), 0x181030);
        if x % 22 == 11 {
            scene.glow(at.offset(0, 5), 11, LAMPLIGHT);
            scene.put(&Sprite::LANTERN.picture(Rgba::hex(0xe8404f)), at.offset(0, 9));
        }
    }
    scene.scatter(150, [16, 95], &|scene, at| scene.stand(Sprite::CAT, at, 0xe8a060));
    scene.scatter(84, [26, 104], &|scene, at| {
        scene.glow(at.offset(0, -20), 24, LAMPLIGHT);
        scene.fill(Rect::new(at.x - 1, at.y - 18, 2, 18), 0x181030);
        scene.put(&Sprite::LANTERN.outlined(Rgba::hex(0xf59038)), at.offset(0, -16));
    });
}

/// The end of the way is in sight from all along it.
pub fn summit(scene: &mut Scene) {
    const CLOUD: [u32; 3] = [0xc8a0d0, 0xf8d8e0, 0xfff8f0];
    const ROCK: [u32; 2] = [0xb88ca8, 0x6c5890];
    scene.sky_and_ground([0x4858b0, 0xffd898], [0xffe4d0, 0xb898d0]);
    scene.flecks(26, [-100, -72], 1, 0xfff0d0);
    scene.orb(scene.at(76, -10), scene.scaled(34) + 1, [0xffc060, 0xfff8d0]);
    scene.line_up(95, &|scene, at| {
        let tall = scene.roll(22, 48);
        scene.spike(at, scene.scaled(tall), scene.scaled(tall), [0xe0a8b0, 0xb890b8]);
    });
    let (foot, tall) = (scene.at(24, 4), scene.scaled(84));
    scene.spike(foot, tall, tall, ROCK);
    scene.spike(foot.offset(0, -tall * 2 / 3), tall / 3, tall / 3, [0xfff4e0, 0xd0b8e0]);
    scene.put(&Sprite::TEMPLE.outlined(Rgba::hex(0xd84038)), foot.offset(0, 9 - tall));
    scene.scatter(30, [1, 108], &|scene, at| {
        let wide = scene.roll(14, 26);
        scene.puff(at, [scene.scaled(wide) + 2, scene.scaled(wide / 3) + 2], CLOUD);
    });
    scene.scatter(125, [30, 100], &|scene, at| {
        let tall = scene.scaled(26) + 2;
        scene.spike(at, tall * 2 / 3, tall, ROCK);
        scene.puff(at, [tall, tall / 4 + 1], CLOUD);
        scene.put(&Sprite::GOAT.outlined(Rgba::hex(0xc8a0b0)), at.offset(0, 5 - tall));
    });
    scene.scatter(110, [-85, -40], &|scene, at| scene.put(&Sprite::BIRD.picture(Rgba::WHITE), at));
}
