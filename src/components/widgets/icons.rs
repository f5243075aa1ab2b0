//! The icons, each the path of a stroked 24 by 24 drawing.

pub const CUP: &str = "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8";
pub const HELP: &str =
    "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.7v.1";
pub const SLIDERS: &str = "M4 8h8.5M17.5 8H20M4 16h2.5M11.5 16H20M15 5.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5M9 13.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5";
pub const SOUND: &str = "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";
pub const MUTED: &str = "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6";
pub const DOWN: &str = "M7 10l5 5 5-5";
pub const PAUSE: &str = "M8.5 6v12M15.5 6v12";
pub const PLAY: &str = "M9 6l9.5 6L9 18z";
pub const CLOSE: &str = "M6.5 6.5l11 11M17.5 6.5l-11 11";
pub const BIN: &str = "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const TICK: &str = "M5 12.5l4.7 4.7L19 7.5";
pub const EYE: &str = "M2 12c2.4-4.3 5.7-6.5 10-6.5s7.6 2.2 10 6.5c-2.4 4.3-5.7 6.5-10 6.5S4.4 16.3 2 12zM9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
pub const EAR: &str = "M5 9.5a6 6 0 0 1 12 0c0 4-3.6 4.6-4.2 8.3a3.4 3.4 0 0 1-6.5.7M8.5 9.5a2.5 2.5 0 0 1 5 0M8.5 9.5c0 1.5 2.3 2.6.3 4.3M19.3 4.5a9.7 9.7 0 0 1 .9 8.3";
pub const HAND: &str = "M8 14V4.25a1.75 1.75 0 0 1 3.5 0V10a1.5 1.5 0 0 1 3 0v.8a1.5 1.5 0 0 1 3 0v1a1.4 1.4 0 0 1 2.8 0v3.7c0 3.6-2.4 6-6 6h-1.6c-2 0-3.4-.8-4.6-2.3l-4-4.5a1.6 1.6 0 0 1 2.3-2.2zM11.5 10v2.4M14.5 10.8v1.8M17.5 11.8v1.2";
pub const FLAME: &str = "M12.5 2.5c.5 3.5 6 6.5 6 12a6.5 6.5 0 0 1-13 0c0-2.2 1-3.8 2.3-5.2c.3 1.4 1 2.2 2 2.7c-.5-3.5.3-7 2.7-9.5z";
pub const HEART: &str =
    "M12 20.5C6 16.3 3 12.7 3 9a4.7 4.7 0 0 1 9-1.8A4.7 4.7 0 0 1 21 9c0 3.7-3 7.3-9 11.5z";
pub const SHARE: &str = "M12 14.5V3.5M8.2 7l3.8-3.7L15.8 7M8 11H6.5A1.5 1.5 0 0 0 5 12.5V19a1.5 1.5 0 0 0 1.5 1.5h11A1.5 1.5 0 0 0 19 19v-6.5a1.5 1.5 0 0 0-1.5-1.5H16";
pub const COPY: &str = "M10.5 9h8a1.5 1.5 0 0 1 1.5 1.5v8a1.5 1.5 0 0 1-1.5 1.5h-8A1.5 1.5 0 0 1 9 18.5v-8A1.5 1.5 0 0 1 10.5 9zM5.5 15A1.5 1.5 0 0 1 4 13.5v-8A1.5 1.5 0 0 1 5.5 4h8A1.5 1.5 0 0 1 15 5.5";
pub const LINK: &str = "M10 14a4 4 0 0 0 5.7 0l3.1-3.1a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.1 3.1a4 4 0 0 0 5.7 5.7l1.1-1.1";
pub const DOWNLOAD: &str = "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14";
pub const TARGET: &str = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M12 7a5 5 0 1 0 0 10a5 5 0 1 0 0-10M12 11a1 1 0 1 0 0 2a1 1 0 1 0 0-2";
pub const DISC: &str =
    "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8M12 3v5M12 16v5M3 12h5M16 12h5";
pub const BOLT: &str = "M13.5 3L5 13.5h6L10.5 21L19 10.5h-6z";
pub const CALENDAR: &str = "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 9.5h16M8.5 3v3.5M15.5 3v3.5M9.3 14.7l2 2 3.5-3.7";
pub const PEOPLE: &str = "M9 4.5a3.25 3.25 0 1 0 0 6.5a3.25 3.25 0 1 0 0-6.5M2.5 19.5a6.5 5.5 0 0 1 13 0M15.5 4.7a3.25 3.25 0 0 1 0 6.1M18 14.6a6.5 5.5 0 0 1 3.5 4.9";
pub const FLAG: &str = "M6 21V4M6 4.5h12l-2.5 4 2.5 4H6";
pub const STAIRS: &str = "M3 20h5v-4h4.5v-5.5H17V4h4";
pub const POWER: &str = "M12 3v8M7.2 6.2a7.5 7.5 0 1 0 9.6 0";
pub const STAR: &str = "M12 3.5l2.6 5.5 5.9.8-4.3 4.1 1.1 5.9-5.3-2.9-5.3 2.9 1.1-5.9L3.5 9.8 9.4 9z";
pub const SHUFFLE: &str = "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3";
pub const RULER: &str = "M3 8h18v8H3zM7.5 8v3M12 8v4.5M16.5 8v3";
pub const CLOCK: &str = "M12 5a8 8 0 1 0 0 16a8 8 0 1 0 0-16M12 9v4l2.5 1.5M10 2h4";
