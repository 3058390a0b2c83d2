void main() {
    cut_conifer();
}
