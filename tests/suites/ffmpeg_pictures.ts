import "../io/ffmpeg/pictures_test.ts";
import "../io/ffmpeg/stills_test.ts";
