//! kitty and xterm under Xvfb, with the program at the far end of OpenSSH.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tiny_skia::Pixmap;

use super::{FIRST, SECOND};
use crate::support::pty::wait_until;
use crate::support::sshd::Sshd;

/// Both are black on white, so that a queen that is left behind would show.
const TERMINALS: [&str; 2] = [
    "kitty --config NONE -o background=white -o foreground=black -o remember_window_size=no \
     -o initial_window_width=80c -o initial_window_height=24c",
    "xterm -ti vt340 -bg white -fg black -fa 'DejaVu Sans Mono' -fs 11 -geometry 80x24 -e",
];

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Screenshot(Pixmap);

/// The top left pixel of a board, and the width and height of a square.
type Grid = [u32; 4];

impl Screenshot {
    fn colour(&self, x: u32, y: u32) -> [u8; 3] {
        self.0.pixel(x, y).map_or([0; 3], |pixel| [pixel.red(), pixel.green(), pixel.blue()])
    }

    /// The first square is the first thing that has the colour of a light one.
    fn grid(&self) -> Option<Grid> {
        let is_light = |x, y| self.colour(x, y) == [255, 255, 215];
        let mut pixels =
            (0..self.0.height()).flat_map(|y| (0..self.0.width()).map(move |x| (x, y)));
        let (left, top) = pixels.find(|&(x, y)| {
            (0..20).all(|along| is_light(x + along, y) && is_light(x, y + along))
        })?;
        let width = (left..).take_while(|&x| is_light(x, top)).count() as u32;
        let height = (top..).take_while(|&y| is_light(left, y)).count() as u32;
        Some([left, top, width, height])
    }

    /// The columns of the queens that are pictures. A crown of glyphs does not reach so low.
    fn columns(&self, [left, top, width, height]: Grid) -> Vec<usize> {
        let has_band = |&(row, column): &(u32, u32)| {
            let (x, y) = (left + column * width + width / 2, top + row * height + height * 9 / 10);
            self.colour(x, y).into_iter().all(|channel| channel < 100)
        };
        let squares = (0..8).flat_map(|row| (0..8).map(move |column| (row, column)));
        squares.filter(has_band).map(|(_, column)| column as usize + 1).collect()
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick, kitty, xterm and openssh-server"]
fn real_terminals_show_the_queens_on_their_squares_and_none_after_q() {
    let sshd = Sshd::start();
    let arguments =
        ["-displayfd", "1", "-screen", "0", "1000x700x24", "-nolisten", "tcp", "-noreset"];
    let mut server =
        Running(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn().unwrap());
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let on_display = |script: &str| {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("exec {script}")]).stderr(Stdio::null());
        command
            .env("DISPLAY", format!(":{number}"))
            .env("LIBGL_ALWAYS_SOFTWARE", "1")
            .env("LC_ALL", "C.UTF-8");
        command
    };
    let screenshot = || {
        Screenshot(
            Pixmap::decode_png(&on_display("import -window root png24:-").output().unwrap().stdout)
                .unwrap(),
        )
    };
    let press = |key: &str| {
        assert!(
            on_display(&format!("xdotool mousemove 200 200 key {key}")).status().unwrap().success()
        )
    };

    for terminal in TERMINALS {
        let login =
            format!("ssh -t -F {} localhost 'queens; read line'", sshd.client_config().display());
        let _terminal = Running(on_display(&format!("{terminal} {login}")).spawn().unwrap());
        let mut grid = None;
        wait_until(terminal, || {
            let picture = screenshot();
            grid = picture.grid();
            grid.is_some_and(|grid| picture.columns(grid) == FIRST)
        });
        let grid = grid.unwrap();
        press("Right");
        wait_until("the second solution", || screenshot().columns(grid) == SECOND);
        press("q");
        wait_until("an empty window", || {
            let picture = screenshot();
            picture.grid().is_none()
                && picture.colour(grid[0], grid[1]) == [255; 3]
                && picture.columns(grid).is_empty()
        });
    }
}
