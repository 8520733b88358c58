//! The places of the first three chapters, which lie in daylight.

use super::scene::Scene;
use super::sprites::Sprite;
use crate::gfx::{Point, Rect, Rgba};

const BRIGHT: [u32; 4] = [0xe8404f, 0x3a6ee8, 0xffd24a, 0xd078f0];
const GREEN: [u32; 3] = [0x1c6448, 0x2c8850, 0x58b458];
const AUTUMN: [[u32; 3]; 3] =
    [[0x7c2030, 0xb83838, 0xe86848], [0x9c4222, 0xe57e35, 0xffb058], [0xa86820, 0xe8b038, 0xffe070]];

pub fn clouds(scene: &mut Scene, colors: [u32; 3]) {
    scene.scatter(scene.scaled(85).max(25), [-92, -48], &|scene, at| {
        let wide = scene.roll(16, 30);
        scene.puff(at, [scene.scaled(wide) + 2, scene.scaled(wide / 4) + 2], colors);
    });
}

pub fn grass(scene: &mut Scene, color: u32) {
    scene.scatter(19, [4, 100], &|scene, at| {
        for (x, height) in [(-2, 2), (0, 3), (2, 2)] {
            scene.fill(Rect::new(at.x + x, at.y - height, 1, height), color);
        }
    });
}

/// Balloons in bunches of one color wait to be popped.
pub fn meadow(scene: &mut Scene) {
    scene.sky_and_ground([0x3c8ce8, 0xc8f0ff], [0x90d464, 0x48a450]);
    scene.orb(scene.at(88, -58), scene.scaled(17) + 1, [0xffd24a, 0xfff3a8]);
    clouds(scene, [0xc0dcf8, 0xecf6ff, 0xffffff]);
    scene.hills(52, 110, [0x78bcb4, 0x9cd4c4]);
    scene.hills(28, 85, [0x58a868, 0x7cc470]);
    scene.hills(10, 60, [0x90d464, 0xb4e878]);
    grass(scene, 0x3c9450);
    scene.scatter(27, [8, 100], &|scene, at| {
        let petals = scene.pick(&[0xffffff, 0xffffff, 0xff8cb8, 0xe8404f]);
        scene.put(&Sprite::FLOWER.picture(Rgba::hex(petals)), at);
    });
    scene.line_up(75, &|scene, at| {
        let (radius, down) = (scene.roll(8, 13), scene.roll(1, 9));
        scene.tree(at.offset(0, scene.scaled(down)), scene.scaled(radius) + 2, GREEN);
    });
    scene.put(&Sprite::AIRSHIP.outlined(Rgba::hex(BRIGHT[0])), scene.at(22, -38));
    if !scene.is_postcard() {
        scene.put(&Sprite::AIRSHIP.outlined(Rgba::hex(BRIGHT[1])), scene.at(68, -30));
        scene.scatter(170, [15, 85], &|scene, at| scene.stand(Sprite::RABBIT, at, 0xff8cb8));
    }
    scene.scatter(105, [22, 100], &|scene, at| {
        let balloon = Sprite::BALLOON.outlined(Rgba::hex(BRIGHT[at.y as usize % BRIGHT.len()]));
        for (x, height) in [(0, 19), (-6, 12), (6, 10)] {
            for up in 0..height {
                scene.canvas.put(at.offset(x * up / height, -up), Rgba::WHITE);
            }
            scene.put(&balloon, at.offset(x, -height));
        }
    });
}

/// A flat-topped rock that is made of blocks `course` high.
fn rock(scene: &mut Scene, rect: Rect, course: i32, [shadow, body, light]: [u32; 3]) {
    for y in (0..rect.h).step_by(course as usize) {
        let block = rect.part(0, y, rect.w, course.min(rect.h - y)).padded(scene.roll(-1, 1), 0);
        scene.fill(block, shadow);
        scene.fill(block.part(0, 0, block.w * 3 / 4, block.h - 1), body);
        scene.fill(block.part(1, 0, block.w * 2 / 3, 1), light);
        let crack = scene.roll(1, block.w - 2);
        scene.fill(block.part(crack, block.h / 2, 1, block.h / 2), shadow);
    }
}

fn autumn_tree(scene: &mut Scene, foot: Point, radius: i32) {
    let leaves = AUTUMN[scene.roll(0, 2) as usize];
    scene.tree(foot, scene.scaled(radius) + 2, leaves);
}

/// Streams fall from a cliff and come together in one river.
pub fn falls(scene: &mut Scene) {
    scene.sky_and_ground([0xe88c70, 0xfff0b8], [0xc89840, 0x8c5830]);
    clouds(scene, [0xf0b090, 0xffd8b0, 0xfff0d0]);
    scene.hills(112, 90, [0xc88878, 0xdca088]);
    let (tall, river) = (scene.scaled(68), scene.scaled(16));
    scene.line_up(22, &|scene, at| {
        let (height, wide) = (tall + scene.roll(0, tall / 6), scene.scaled(40) + 3);
        let cliff = Rect::new(at.x - wide / 2, at.y - height, wide, height);
        rock(scene, cliff, scene.scaled(11) + 2, [0x483848, 0x6c5460, 0x8c7074]);
        scene.fill(Rect { h: 2, ..cliff }, 0xc89840);
        autumn_tree(scene, cliff.top_center(1), 6);
    });
    grass(scene, 0x7c4c28);
    scene.fade(scene.horizon, scene.horizon + river, [0x78c8e8, 0x3878b8]);
    scene.fill(Rect::new(0, scene.horizon + river, scene.w, 1), 0xe8c878);
    scene.flecks(9, [1, river * 100 / (scene.h - scene.horizon)], 7, 0xc8f0ff);
    for (across, wide) in [(14, 22), (46, 36), (82, 26)] {
        let (foot, wide, top) = (scene.at(across, 0), scene.scaled(wide) + 2, tall * 7 / 6);
        let water = Rect::new(foot.x - wide / 2, foot.y - top, wide, top);
        scene.fill(water.padded(-1, 0), 0x305890);
        scene.fill(water, 0x68b8e8);
        for _ in 0..wide * top / 22 {
            let streak = water.part(scene.roll(0, wide - 1), scene.roll(-4, top), 1, scene.roll(3, 12));
            let color = scene.pick(&[0x4890d0, 0xb0e4ff, 0xffffff]);
            scene.fill(streak.intersect(water), color);
        }
        scene.fill(Rect { h: 2, ..water }, 0xe0f8ff);
        scene.puff(foot, [wide * 2 / 3, wide / 8 + 2], [0xa0d8f8, 0xe0f8ff, 0xffffff]);
    }
    scene.scatter(120, [30, 95], &|scene, at| scene.stand(Sprite::MUSHROOM, at, 0xe8404f));
    scene.scatter(88, [32, 108], &|scene, at| autumn_tree(scene, at, 11));
    scene.stand(Sprite::FOX, scene.at(30, if scene.is_postcard() { 85 } else { 20 }), 0xf08030);
    scene.scatter(25, [-70, 100], &|scene, at| {
        let leaf = scene.pick(&[0xd84038, 0xf59038, 0xffd24a]);
        scene.fill(Rect::around(at, 2, 1), leaf);
        scene.fill(Rect::around(at.offset(1, 1), 2, 1), leaf);
    });
}

/// Columns of stone stand with gaps between them.
pub fn canyon(scene: &mut Scene) {
    const SANDSTONE: [u32; 3] = [0x803038, 0xc05c3c, 0xec9458];
    scene.sky_and_ground([0x30a0b8, 0xffe8b0], [0xf8d088, 0xd89050]);
    scene.orb(scene.at(20, -52), scene.scaled(22) + 1, [0xfff3a8, 0xfffff0]);
    scene.line_up(105, &|scene, at| {
        let (wide, tall) = (scene.roll(40, 75), scene.roll(25, 55));
        let (wide, tall) = (scene.scaled(wide), scene.scaled(tall));
        scene.spike(at.offset(0, -1), wide, tall * 2 / 3, [0xe4a888, 0xd89480]);
        rock(scene, Rect::new(at.x - wide / 2, at.y - tall, wide, tall), 9, [0xd89480, 0xe4a888, 0xf0bc94]);
    });
    scene.hills(9, 70, [0xf8d088, 0xffe8b0]);
    scene.flecks(17, [3, 100], 14, 0xd08c50);
    scene.flecks(25, [3, 100], 10, 0xffe0a0);
    let column = |scene: &mut Scene, foot: Point, wide: i32, tall: i32| {
        let (wide, tall) = (scene.scaled(wide) + 3, scene.scaled(tall));
        let shaft = Rect::new(foot.x - wide / 2, foot.y - tall, wide, tall);
        scene.shadow(foot.offset(wide / 2, -1), wide);
        rock(scene, shaft, wide / 2 + 1, SANDSTONE);
        rock(scene, shaft.part(-2, 0, wide + 4, wide / 3 + 1), wide, SANDSTONE);
    };
    scene.line_up(58, &|scene, at| {
        let (down, wide, tall) = (scene.roll(2, 14), scene.roll(12, 22), scene.roll(35, 112));
        column(scene, at.offset(0, scene.scaled(down)), wide, tall);
    });
    scene.scatter(130, [35, 105], &|scene, at| column(scene, at, 11, 26));
    scene.scatter(80, [20, 100], &|scene, at| scene.stand(Sprite::CACTUS, at, 0x58b468));
    scene.scatter(100, [-90, -45], &|scene, at| scene.put(&Sprite::BIRD.picture(Rgba::WHITE), at));
}
