//! The places of the fourth to the sixth chapter, which lie in dusk and darkness.

use super::scene::Scene;
use super::sprites::Sprite;
use crate::gfx::{Point, Rect, Rgba};

fn pine(scene: &mut Scene, foot: Point, size: i32) {
    let size = scene.scaled(size) + 2;
    scene.shadow(foot, size);
    for tier in 0..3 {
        let (base, reach) = (foot.offset(0, -tier * size * 2 / 3), size - tier * size / 4);
        scene.spike(base, reach, size * 5 / 4, [0x28686c, 0x184454]);
        scene.spike(base.offset(0, -size * 2 / 3), reach / 2, size * 2 / 3, [0xffffff, 0xc0d4f0]);
    }
}

/// No penguin is alone: each has a partner with a scarf of the same color.
pub fn snowfield(scene: &mut Scene) {
    scene.sky_and_ground([0x182058, 0x8898d8], [0xf0f8ff, 0xb8d0f0]);
    scene.flecks(20, [-100, -40], 1, 0xd0dcff);
    let (ribbon, period) = (scene.at(0, -58).y, scene.scaled(260).max(8));
    for x in 0..scene.w {
        let along = x % period * 2 - period;
        let sway = along * (period - along.abs()) * scene.scaled(50) / (period * period);
        let tall = scene.scaled(30) + scene.roll(0, 6);
        for part in 1..4 {
            let ray = Rect::new(x, ribbon + sway - tall * part / 3, 1, tall * part / 3);
            scene.canvas.map(ray, |under| under.mix(Rgba::hex(0x60ffc0), 38));
        }
    }
    scene.line_up(80, &|scene, at| {
        let tall = scene.roll(42, 84);
        let (tall, foot) = (scene.scaled(tall), at.offset(0, -1));
        scene.spike(foot, tall, tall, [0x7c90c8, 0x5464a4]);
        scene.spike(foot.offset(0, -tall * 3 / 5), tall * 2 / 5, tall * 2 / 5, [0xffffff, 0xb0c4ec]);
        for tooth in [-2, 0, 2] {
            let snow = if tooth > 0 { 0xb0c4ec } else { 0xffffff };
            scene.spike(foot.offset(tooth * tall / 8, -tall * 3 / 5), tall / 8, -tall / 8, [snow; 2]);
        }
    });
    scene.hills(14, 70, [0xf0f8ff, 0xffffff]);
    scene.flecks(22, [4, 100], 16, 0xa8c0e8);
    scene.scatter(170, [20, 95], &|scene, at| {
        let wide = scene.scaled(30);
        scene.oval(at, [wide, wide / 4], 0x78a8dc);
        scene.oval(at.offset(0, 1), [wide - 2, wide / 4 - 1], 0x9cd8f4);
        scene.fill(Rect::around(at.offset(-wide / 3, 0), wide / 2, 1), 0xffffff);
    });
    scene.line_up(42, &|scene, at| {
        let (down, size) = (scene.roll(0, 10), scene.roll(5, 10));
        pine(scene, at.offset(0, scene.scaled(down)), size);
    });
    if !scene.is_postcard() {
        scene.stand(Sprite::IGLOO, scene.at(72, 11), 0xa8c0e8);
        scene.scatter(135, [35, 105], &|scene, at| pine(scene, at, 11));
    }
    scene.scatter(98, [14, 100], &|scene, at| {
        let scarf = scene.pick(&[0xe8404f, 0x3a84f0, 0xffd24a, 0x4fcf9a]);
        for side in [-7, 7] {
            scene.stand(Sprite::PENGUIN, at.offset(side, 0), scarf);
        }
    });
    scene.flecks(21, [-60, 100], 2, 0xffffff);
}

fn crystals(scene: &mut Scene, foot: Point, size: i32, [shadow, body, light]: [u32; 3]) {
    let size = scene.scaled(size) + 3;
    scene.glow(foot.offset(0, -size / 2), size * 5 / 4, body);
    let half = size / 7 + 1;
    for (lean, tall) in [(-2, size / 2), (2, size * 2 / 5), (-1, size * 3 / 4), (1, size * 2 / 3), (0, size)]
    {
        for up in 0..tall {
            let reach = half.min(tall - up);
            let row = Rect::new(foot.x + lean * (half + up / 3) - reach, foot.y - up, 2 * reach, 1);
            scene.fill(row.padded(-1, 0), 0x180c30);
            scene.fill(row, shadow);
            scene.fill(Rect { w: reach * 4 / 3, ..row }, body);
            scene.fill(Rect { w: (reach + 1) / 2, ..row }, light);
        }
    }
}

/// Small crystals of many colors lie around a hoard of one.
pub fn cave(scene: &mut Scene) {
    const HOARD: [u32; 3] = [0x2080b8, 0x50d8f0, 0xdcffff];
    const OTHERS: [[u32; 3]; 3] = [HOARD, [0x8c2c90, 0xe060c8, 0xffc8f0], [0x5030a8, 0x9868f0, 0xd8c0ff]];
    scene.sky_and_ground([0x140c2c, 0x403080], [0x54408c, 0x281c4c]);
    for (spacing, most, colors) in [(34, 105, [0x30246c, 0x281c58]), (27, 58, [0x54408c, 0x34245c])] {
        scene.line_up(spacing, &|scene, at| {
            let (hanging, standing) = (scene.roll(most / 3, most), scene.roll(most / 5, most * 2 / 3));
            let reach = scene.scaled(15) + 1;
            scene.spike(Point::new(at.x, 0), reach, -scene.scaled(hanging), colors);
            scene.spike(at.offset(reach, -1), reach * 3 / 4, scene.scaled(standing), colors);
        });
    }
    scene.hills(9, 30, [0x54408c, 0x7058a8]);
    scene.flecks(16, [3, 100], 11, 0x281c4c);
    scene.scatter(48, [8, 100], &|scene, at| {
        let size = scene.roll(3, 6);
        scene.oval(at, [size, size / 2], 0x20163c);
        scene.oval(at.offset(-1, -1), [size - 1, size / 2], 0x645098);
    });
    for (across, size) in [(12, 36), (88, 42), (36, 30), (64, 26), (50, 72)] {
        crystals(scene, scene.at(across, 6), size, HOARD);
    }
    scene.scatter(78, [24, 104], &|scene, at| {
        let (size, kind) = (scene.roll(9, 19), scene.roll(0, 2));
        crystals(scene, at, size, OTHERS[kind as usize]);
    });
    if !scene.is_postcard() {
        scene.scatter(130, [20, 95], &|scene, at| scene.stand(Sprite::MUSHROOM, at, 0x4fcf9a));
        let bat = Sprite::BAT.outlined(Rgba::hex(0x8870b8));
        scene.scatter(80, [-62, -28], &|scene, at| scene.put(&bat, at));
    }
    scene.flecks(34, [-70, 90], 1, 0xb0f8ff);
}

/// Two moons each lay a road of their own color on the water.
pub fn sea(scene: &mut Scene) {
    scene.sky_and_ground([0x0c0c30, 0x584898], [0x285c9c, 0x102050]);
    scene.flecks(16, [-100, -12], 1, 0x9a9cc0);
    scene.scatter(75, [-100, -30], &|scene, at| {
        scene.fill(Rect::around(at, 3, 1), 0xf4ecd8);
        scene.fill(Rect::around(at, 1, 3), 0xf4ecd8);
    });
    scene.flecks(13, [2, 100], 12, 0x3870b0);
    for (across, down, radius, colors) in
        [(24, -36, 25, [0xe0b058, 0xfff0b0]), (76, -40, 18, [0xd878a8, 0xffc8dc])]
    {
        let (center, radius) = (scene.at(across, down), scene.scaled(radius) + 2);
        scene.orb(center, radius, colors);
        for (x, y, size) in [(-3, -2, 5), (3, 1, 4), (-1, 4, 8), (2, -4, 9)] {
            scene.oval(center.offset(x * radius / 8, y * radius / 8), [radius / size; 2], colors[0]);
        }
        for down in (1..scene.h - scene.horizon).step_by(3) {
            let (spread, longest) = (radius / 2 + down / 6, radius * 3 / 2 - down * radius / scene.h * 2);
            let glint = Point::new(center.x + scene.roll(-spread, spread), scene.horizon + down);
            let (glint, light) = (Rect::around(glint, scene.roll(2, longest), 1), Rgba::hex(colors[1]));
            let strength = 220 - down * 170 / (scene.h - scene.horizon);
            scene.canvas.map(glint, |under| under.mix(light, strength as u32));
        }
    }
    for (across, wide) in [(4, 50), (52, 38), (97, 44)] {
        let (foot, wide) = (scene.at(across, 0), scene.scaled(wide));
        scene.spike(foot, wide, wide / 3, [0x2c2c60, 0x1c1c48]);
    }
    let lamp = scene.at(52, 0).offset(0, -scene.scaled(8));
    scene.glow(lamp.offset(0, -18), 12, 0xffd24a);
    scene.put(&Sprite::LIGHTHOUSE.outlined(Rgba::hex(0xe8404f)), lamp);
    for (sprite, spacing, tint) in [(Sprite::WHALE, 175, 0x6890c8), (Sprite::BOAT, 135, 0xe8404f)] {
        scene.scatter(spacing, [8, 96], &|scene, at| {
            scene.stand(sprite, at, tint);
            scene.fill(Rect::around(at, 15, 1), 0xa0d0f0);
        });
    }
}
