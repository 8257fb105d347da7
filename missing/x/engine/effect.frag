// Comes after an effect's own file. The engine defines _effect_start(), which sets its globals.
void _effect_start();

void main() {
    _effect_start();
    mainImage(_effect_color, _effect_pixel());
    _effect_finish();
}
