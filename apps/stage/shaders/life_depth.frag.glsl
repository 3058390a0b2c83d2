void main() {
    cut_life();
}
