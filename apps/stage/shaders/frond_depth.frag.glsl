void main() {
    cut_frond();
}
